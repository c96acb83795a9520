import type { MatchTime, Seat, Viewer } from '@ludoteca/engine';
import type { Position } from './judge';
import { type RoundResult, totalScores } from './scoring';
import type { Table } from './sets';
import { isPlaying, type Move, type Phase, type RummiState, roundCount, seatToPlay } from './state';
import type { Tile } from './tiles';

export interface RummiView {
  kind: RummiState['kind'];
  phase: Phase;
  /** From 1. */
  round: number;
  rounds: number;
  /** From 1 in each round. */
  turn: number;
  seating: readonly Seat[];
  /** Null between rounds and at the end. */
  toPlay: Seat | null;
  unready: readonly Seat[];
  deadline: MatchTime | null;
  turnSeconds: number | null;
  playOn: boolean;
  table: Table;
  /** The viewer's own, or null for a spectator. */
  rack: readonly Tile[] | null;
  poolSize: number;
  players: readonly { rackSize: number; opened: boolean; total: number; lastMove: Move | null }[];
  results: readonly RoundResult[];
}

export function viewOf(state: RummiState, viewer: Viewer): RummiView {
  const { round, results, options } = state;
  const playing = isPlaying(state);
  return {
    kind: state.kind,
    phase: state.phase,
    round: results.length + Number(playing),
    rounds: roundCount(state),
    turn: round.turns + Number(playing),
    seating: state.seating,
    toPlay: playing ? seatToPlay(round) : null,
    unready: state.unready,
    deadline: state.deadline,
    turnSeconds: options.turnSeconds,
    playOn: options.playOn,
    table: round.table,
    rack: viewer === null ? null : (round.racks[viewer] ?? null),
    poolSize: round.pool.length,
    players: totalScores(results, round.racks.length).map((total, seat) => ({
      rackSize: round.racks[seat]?.length ?? 0,
      opened: round.opened[seat] ?? false,
      total,
      lastMove: round.lastMoves[seat] ?? null,
    })),
    results,
  };
}

export function positionIn({ table, rack, players }: RummiView, seat: Viewer): Position {
  return { table, rack: rack ?? [], opened: seat !== null && (players[seat]?.opened ?? false) };
}
