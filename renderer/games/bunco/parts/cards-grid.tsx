import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GuestRow } from '../../../../rules/bunco/views.ts';
import { byName, GuestSearch } from '../../../shared/guest-search.tsx';
import { Icon } from '../../../shared/icon.tsx';
import type { InRoom } from '../console/room.ts';
import { words } from '../console/words.ts';
import './cards-grid.css';

type Counts = Pick<GuestRow, 'buncos' | 'babyBuncos'>;

const mostCounted = 999;

interface CounterProps {
  readonly label: string;
  readonly count: number;
  readonly onChange: (count: number) => void;
}

function Counter({ label, count, onChange }: CounterProps): JSX.Element {
  const t = words().ending;
  return (
    <div class="cards-counter">
      {/* The keyboard goes from number to number, with the arrows for one more or fewer. */}
      <button
        type="button"
        class="button quiet"
        tabIndex={-1}
        aria-label={t.oneFewer(label)}
        disabled={count === 0}
        onClick={() => onChange(count - 1)}
      >
        <Icon name="minus" />
      </button>
      <input
        type="number"
        min={0}
        max={mostCounted}
        placeholder="0"
        aria-label={label}
        value={count || ''}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => {
          const typed = Number(currentTarget.value);
          if (currentTarget.validity.valid) onChange(typed);
          else currentTarget.value = String(count || '');
        }}
      />
      <button
        type="button"
        class="button quiet"
        tabIndex={-1}
        aria-label={t.oneMore(label)}
        disabled={count >= mostCounted}
        onClick={() => onChange(count + 1)}
      >
        <Icon name="plus" />
      </button>
    </div>
  );
}

function GuestCard({
  guest,
  play,
}: {
  readonly guest: GuestRow;
  readonly play: InRoom['play'];
}): JSX.Element {
  const { ending, guests } = words();
  // Shown until the host has answered, so that two quick clicks make two.
  const [unsaved, setUnsaved] = useState<Counts | null>(null);
  const { buncos, babyBuncos } = unsaved ?? guest;
  const change = async (changes: Partial<Counts>): Promise<void> => {
    const counts = { buncos, babyBuncos, ...changes };
    setUnsaved(counts);
    await play({ type: 'set-counts', counts: [{ guest: guest.id, ...counts }] });
    setUnsaved((latest) => (latest === counts ? null : latest));
  };
  return (
    <li class="card">
      <b>{guest.name}</b>
      {(['buncos', 'babyBuncos'] as const).map((column) => (
        <div key={column}>
          <span class="hint" aria-hidden="true">
            {guests.columns[column]}
          </span>
          <Counter
            label={ending.countOf(guests.columns[column], guest.name)}
            count={{ buncos, babyBuncos }[column]}
            onChange={(count) => change({ [column]: count })}
          />
        </div>
      ))}
    </li>
  );
}

/** Each guest's Buncos and Baby Buncos, to check against their card. Every change is saved at once. */
export function CardsGrid({ room, play }: InRoom): JSX.Element {
  return (
    <GuestSearch guests={byName(room.standings)}>
      {(guests) => (
        <ul class="plain-list cards-grid">
          {guests.map((guest) => (
            <GuestCard key={guest.id} guest={guest} play={play} />
          ))}
        </ul>
      )}
    </GuestSearch>
  );
}
