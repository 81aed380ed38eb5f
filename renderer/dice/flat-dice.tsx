import type { JSX } from 'preact';
import { diceTexts } from '../../texts/dice/index.ts';
import { say } from '../shared/preferences.ts';
import { Die, dieName } from './die.tsx';
import { DieButton } from './die-button.tsx';
import { type Spot, spotPitch } from './line-up.ts';
import type { Throw } from './throw.ts';
import './flat-dice.css';

interface FlatDiceProps {
  readonly roll: Throw;
  readonly rolling: boolean;
  readonly spots: readonly Spot[];
  readonly selected: readonly number[];
  readonly onToggle: ((index: number) => void) | undefined;
}

/** The dice as page elements. Over the 3D dice they are unseen, but still read aloud and tapped. */
export function FlatDice({ roll, rolling, spots, selected, onToggle }: FlatDiceProps): JSX.Element {
  const texts = say(diceTexts);
  const dice = spots.map(({ x, y, size }, index) => {
    const face = rolling ? null : (roll.faces[index] ?? null);
    const colour = roll.colours?.[index];
    const lit = !rolling && roll.lit?.includes(index);
    const chosen = !rolling && selected.includes(index);
    const style = {
      left: `${x}px`,
      top: `${y}px`,
      '--die-size': `${size}px`,
      '--spot-size': `${size * spotPitch}px`,
      '--order': index,
    };
    const die = <Die face={face} colour={colour} lit={lit} decorative={onToggle !== undefined} />;
    return (
      <div key={`${roll.id} ${index}`} class={chosen ? 'dice-spot dice-chosen' : 'dice-spot'} style={style}>
        {onToggle && face !== null ? (
          <DieButton
            name={dieName(texts, face, colour, lit)}
            selected={chosen}
            onToggle={() => onToggle(index)}
          >
            {die}
          </DieButton>
        ) : (
          die
        )}
      </div>
    );
  });
  return <>{dice}</>;
}
