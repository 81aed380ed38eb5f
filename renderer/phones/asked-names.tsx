import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { phonesTexts } from '#texts/phones/index.ts';
import { Action } from '../shared/action.tsx';
import { Icon } from '../shared/icon.tsx';
import { ask } from '../shared/outbox.ts';
import { say } from '../shared/preferences.ts';
import { askLan, useLan } from './lan.ts';

interface AskedNamesProps {
  /** Puts her among the players, and gives her name as it is listed there; or nothing if that failed. */
  readonly onAccept: (name: string) => Promise<string | undefined> | string;
}

/** The names that guests have typed on their phones. */
export function AskedNames({ onAccept }: AskedNamesProps): JSX.Element | null {
  const t = say(phonesTexts).asked;
  const names = useLan()?.names ?? [];
  const answered = useRef(new Set<number>());
  const accept = async (id: number, name: string): Promise<void> => {
    // A double click deals her in once.
    if (answered.current.has(id)) return;
    answered.current.add(id);
    const listed = await onAccept(name);
    if (listed !== undefined) await ask('lan', { type: 'answer-name', id, name: listed });
    answered.current.delete(id);
  };
  if (names.length === 0) return null;
  return (
    <fieldset class="row" aria-live="polite">
      <legend>{t.title}</legend>
      {names.map(({ id, name }) => (
        <span key={id} class="row">
          <Action look="primary" icon="plus" onPress={() => accept(id, name)}>
            {t.accept(name)}
          </Action>
          <button
            type="button"
            class="button quiet"
            aria-label={t.decline(name)}
            onClick={() => askLan({ type: 'answer-name', id, name: null })}
          >
            <Icon name="close" />
          </button>
        </span>
      ))}
    </fieldset>
  );
}
