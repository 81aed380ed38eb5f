import type { JSX } from 'preact';
import { UndoEntry } from '../parts/undo-entry.tsx';
import { Feats } from './feats.tsx';
import { NextTable } from './next-table.tsx';
import type { AtSeat } from './seat.ts';
import { Teams } from './teams.tsx';

export function Result(seat: AtSeat): JSX.Element {
  const { view, readOnly, send } = seat;
  const { table } = view;
  return (
    <>
      <NextTable {...seat} />
      <Teams table={table} withScores={table.hasScores} />
      {!readOnly && table.way === 'paper' && <Feats {...seat} />}
      {!readOnly && <UndoEntry table={table} send={send} />}
    </>
  );
}
