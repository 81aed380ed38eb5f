import type { JSX } from 'preact';
import type { GuestRow } from '../../../rules/bunco/views.ts';
import { tvTexts } from '../../../texts/tv/index.ts';
import { say } from '../../shared/preferences.ts';
import { Fit } from '../fit.tsx';
import './standings-table.css';

interface StandingsTableProps {
  readonly guests: readonly GuestRow[];
  readonly counts: readonly ('wins' | 'buncos' | 'babyBuncos')[];
}

export function StandingsTable({ guests, counts }: StandingsTableProps): JSX.Element {
  const t = say(tvTexts).standings;
  const hasBegun = guests.some(({ wins, losses }) => wins + losses > 0);
  return (
    <div class="standings">
      <p class="standings-heads" aria-hidden="true">
        {counts.map((count) => (
          <span key={count}>{t.counts[count]}</span>
        ))}
      </p>
      <ol class="plain-list">
        {guests.map((guest) => (
          <li key={guest.id} data-leads={hasBegun && guest.place === 1}>
            {hasBegun && <span class="standings-place display">{guest.place}</span>}
            <Fit class="standings-name">{guest.name}</Fit>
            {counts.map((count) => (
              <span key={count} class="standings-count display" data-none={guest[count] === 0}>
                <span class="visually-hidden">{t.counts[count]}</span> {guest[count]}
              </span>
            ))}
          </li>
        ))}
      </ol>
    </div>
  );
}
