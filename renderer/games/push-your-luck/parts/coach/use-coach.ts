import { useRef } from 'preact/hooks';
import { useTopic } from '#renderer/shared/topics.ts';
import type { CoachView, ReviewView } from '#rules/protocol/coach.ts';
import type { Table } from '../use-table.ts';

/** Dice roll for a moment after the host has judged them, so a screen may be this many steps behind it. */
const stepsKept = 6;

/** The coach's latest word on what this screen already shows. */
export function useCoach({ partyId, view }: Table): CoachView | undefined {
  const newest = useTopic('coach');
  const heard = useRef<CoachView[]>([]);
  if (newest && newest !== heard.current[0])
    heard.current = [newest, ...heard.current.filter(({ step }) => step !== newest.step).slice(0, stepsKept)];
  return view.coach
    ? heard.current.find((each) => each.partyId === partyId && each.step <= view.step)
    : undefined;
}

/** With the swings up to the turn that this screen shows. */
export function useReview({ partyId, view }: Table): ReviewView | undefined {
  const review = useTopic('review');
  if (review?.partyId !== partyId) return undefined;
  return { ...review, swings: review.swings.slice(0, view.turns.length + 1) };
}
