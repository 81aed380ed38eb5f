import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Guest } from '#rules/core/guests.ts';
import { tableScreenTexts } from '#texts/table-screen/index.ts';
import { matchesName } from '../shared/name-search.ts';
import { ask } from '../shared/outbox.ts';
import { locale, say } from '../shared/preferences.ts';
import './name-picker.css';

/** With more names than fit the screen, typing is quicker than scrolling. */
const mostWithoutSearch = 16;
const mostListed = 60;

export function NamePicker({
  guests,
  mayAsk,
}: {
  readonly guests: readonly Guest[];
  readonly mayAsk: boolean;
}): JSX.Element {
  const t = say(tableScreenTexts).picker;
  const [typed, setTyped] = useState('');
  const sorted = useMemo(() => {
    const { compare } = new Intl.Collator(locale.value, { numeric: true });
    return [...guests].sort((one, other) => compare(one.name, other.name));
  }, [guests, locale.value]);
  const found = sorted.filter(({ name }) => matchesName(name, typed));
  return (
    <div class="stack name-picker">
      <h2>{t.question}</h2>
      {guests.length > mostWithoutSearch && (
        <input
          type="search"
          aria-label={t.search}
          placeholder={t.search}
          autocomplete="off"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      )}
      <ul class="plain-list">
        {found.slice(0, mostListed).map(({ id, name }) => (
          <li key={id}>
            <button
              type="button"
              class="button"
              onClick={() => ask('phone', { type: 'pick-name', guest: id })}
            >
              {name}
            </button>
          </li>
        ))}
      </ul>
      <p class="hint" role="status">
        {found.length > mostListed ? t.more(found.length - mostListed) : !mayAsk && t.notListed}
      </p>
    </div>
  );
}
