import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { phonesTexts } from '../../texts/phones/index.ts';
import { say } from '../shared/preferences.ts';
import { CodeCard } from './code-card.tsx';
import type { CodeProps } from './guests-code.tsx';

/** Hidden until asked for: the laptop's screen may be on the TV. */
export function HostCode({ lan, links }: CodeProps): JSX.Element {
  const t = say(phonesTexts).host;
  const [isShown, setIsShown] = useState(false);
  if (isShown) {
    return (
      <CodeCard link={links.host} label={t.code} owner="host" warning={t.warning}>
        <p>{t.how}</p>
        <p class="hint" role="status">
          {t.joined(lan.hostPhones)}
        </p>
      </CodeCard>
    );
  }
  return (
    <div class="stack">
      <p>{t.how}</p>
      <p class="hint">{t.keepPrivate}</p>
      <div class="row">
        <button type="button" class="button primary" onClick={() => setIsShown(true)}>
          {t.show}
        </button>
      </div>
    </div>
  );
}
