import { pointsOf } from '../scoring/hand.ts';
import type { LuckRules } from '../variants/variants.ts';
import { type Advice, advise, type Option, type Situation } from './advice.ts';
import type { Duel } from './duel.ts';
import type { Race } from './race.ts';
import { type TurnToWin, turnToWin } from './turn-to-win.ts';

/** Every throw of a turn is asked about with the same scores. */
let latest: { readonly rules: LuckRules; readonly key: string; readonly turn: TurnToWin } | undefined;

function turnFor(duel: Duel, rules: LuckRules, situation: Situation, race: Race, points: number): TurnToWin {
  const key = JSON.stringify([race, situation.minimum, situation.penalty, situation.toFinish]);
  if (latest?.rules !== rules || latest.key !== key || latest.turn.most < points)
    latest = { rules, key, turn: turnToWin(duel, rules, situation, race, points) };
  return latest.turn;
}

/** The mover's chance of winning with each option, the best first. Equal chances go by the coach's plainer aims. */
export function adviseToWin(duel: Duel, rules: LuckRules, situation: Situation, race: Race): Advice {
  const plain = advise(rules, situation);
  if (plain.aim === 'endless' || plain.options.length === 0) return plain;
  const turn = turnFor(
    duel,
    rules,
    situation,
    race,
    Math.max(...plain.options.map(({ held }) => pointsOf(held))),
  );
  const winOf = ({ move, held, part }: Option): number => {
    const [position, points] = [turn.graph.indexOf(held.aside), pointsOf(held)];
    return move === 'bank'
      ? turn.banking(position, points)
      : turn.bust + part * turn.throwing(position, points);
  };
  const options = plain.options.map((option) => ({ ...option, win: winOf(option) }));
  const most = Math.max(...options.map(({ win }) => win));
  const best =
    // A win in hand is not played with.
    options.find(({ move, win }) => move === 'bank' && win === 1) ??
    options.find(({ win }) => win >= most - 1e-12);
  const rest = options.filter((option) => option !== best).sort((one, other) => other.win - one.win);
  return { aim: 'win', options: best ? [best, ...rest] : rest };
}
