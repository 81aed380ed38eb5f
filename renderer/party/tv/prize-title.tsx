import type { ComponentChildren, JSX } from 'preact';
import './prize.css';

interface PrizeTitleProps {
  readonly above: string;
  readonly name: string;
  /** Its emblem. */
  readonly children: ComponentChildren;
}

/** Letters that fit beside the emblem at full size. A longer name shrinks, and then takes two lines. */
const nameRoom = 19;
const smallest = 0.46;

export function PrizeTitle({ above, name, children }: PrizeTitleProps): JSX.Element {
  const scale = Math.max(smallest, Math.min(1, nameRoom / name.length));
  return (
    <div class="prize-head">
      {children}
      <p>{above}</p>
      <h1 class="tv-title" style={{ fontSize: `${3.8 * scale}em` }}>
        {name}
      </h1>
    </div>
  );
}
