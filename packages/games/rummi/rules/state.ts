import type { MatchTime, Seat } from '@ludoteca/engine';
import type { Position } from './judge';
import type { Options } from './schemas';
import type { RoundResult } from './scoring';
import type { Table } from './sets';
import type { Tile } from './tiles';

export type RummiAction =
  { type: 'play'; table: Table } | { type: 'draw'; table?: Table } | { type: 'begin' } | { type: 'ready' };

/** How a turn ended. All of it is public. */
export type Move =
  | { type: 'played'; seat: Seat; laid: readonly Tile[]; opening: boolean }
  | { type: 'drew'; seat: Seat; count: number; penalty: boolean; timedOut: boolean };

export type RummiEvent = Move | { type: 'round-ended'; winner: Seat } | { type: 'dealt' };

export interface Round {
  /** The seats in turn order, from the one that starts. */
  order: readonly Seat[];
  /** How many turns have ended. */
  turns: number;
  table: Table;
  racks: readonly (readonly Tile[])[];
  pool: readonly Tile[];
  opened: readonly boolean[];
  /** Turns in a row on which nothing could be drawn. */
  passes: number;
  /** By seat. */
  lastMoves: readonly (Move | null)[];
}

/** `handover` is a turn whose clock waits while a shared device changes hands. */
export type Phase = 'handover' | 'turn' | 'scores' | 'over';

export interface RummiState {
  options: Options;
  /** Practice offers hints. Neither it nor a prepared deal counts towards anything. */
  kind: 'scored' | 'practice' | 'prepared';
  /** The seats that take turns with one device. */
  sharing: readonly Seat[];
  /** Seats around the table. Round 1 starts with the first, round 2 with the second, and so on. */
  seating: readonly Seat[];
  phase: Phase;
  round: Round;
  results: readonly RoundResult[];
  /** While scores show, the seats that are not yet ready for the next round. */
  unready: readonly Seat[];
  /** Counts turns and breaks over the whole match. */
  turn: number;
  deadline: MatchTime | null;
}

export function seatToPlay({ order, turns }: Round): Seat {
  return order[turns % order.length] ?? 0;
}

export function positionOf(round: Round, seat: Seat): Position {
  return { table: round.table, rack: round.racks[seat] ?? [], opened: round.opened[seat] ?? false };
}

export function roundCount({ options, seating }: RummiState): number {
  return options.format === 'contest' ? seating.length : 1;
}

export function isPlaying({ phase }: { phase: Phase }): boolean {
  return phase === 'turn' || phase === 'handover';
}
