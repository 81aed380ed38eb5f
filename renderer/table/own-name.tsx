import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { maxNameLength } from '#rules/core/guests.ts';
import type { GivenName } from '#rules/protocol/pass.ts';
import { ownNameTexts } from '#texts/own-name/index.ts';
import { Notice } from '../phones/notice.tsx';
import { ask } from '../shared/outbox.ts';
import { say } from '../shared/preferences.ts';

/** A guest types her name for the host to accept. */
export function OwnName({ given }: { readonly given: GivenName | undefined }): JSX.Element {
  const t = say(ownNameTexts);
  const [name, setName] = useState(given?.name ?? '');
  const give = (typed: string): void => void ask('phone', { type: 'give-name', name: typed });
  if (given?.is === 'accepted') return <Notice title={t.accepted(given.name)} text={t.comesByItself} />;
  if (given?.is === 'waiting')
    return (
      <div class="stack">
        <Notice title={t.sent(given.name)} text={t.waiting} />
        <button type="button" class="button" onClick={() => give('')}>
          {t.change}
        </button>
      </div>
    );
  const submit = (event: Event): void => {
    event.preventDefault();
    if (name.trim()) give(name);
  };
  return (
    <form class="stack name-picker" onSubmit={submit}>
      <h2>{t.title}</h2>
      {given && <p role="status">{t.declined(given.name)}</p>}
      <input
        aria-label={t.name}
        placeholder={t.name}
        autocomplete="given-name"
        maxLength={maxNameLength}
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      <button type="submit" class="button primary">
        {t.send}
      </button>
    </form>
  );
}
