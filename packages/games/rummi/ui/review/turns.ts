import { type MatchLog, type Seat, turnMatchSteps } from '@ludoteca/engine';
import { bestPlay } from '../../bots/solver';
import rummi, { type RummiEvent, type RummiState } from '../../rules';
import type { Play, Position } from '../../rules/judge';
import { type Move, positionOf } from '../../rules/state';
import { faceOf, type Tile } from '../../rules/tiles';

export interface PlayedTurn {
  /** Both from 1, as the match showed them. */
  round: number;
  number: number;
  seat: Seat;
  /** A bot played it, for someone who had left. */
  byStandIn: boolean;
  /** As the turn began. */
  position: Position;
  move: Move;
  /** Lays nothing if the player drew. */
  played: Play;
}

export interface ReviewedTurn extends PlayedTurn {
  /** A turn that lays the most tiles, which is the player's own if that did. */
  best: Play;
}

export interface Summary {
  /** The turns on which something could be laid, and how many of those laid the most. */
  chances: number;
  taken: number;
  laid: number;
  /** The most tiles that one turn fell short by. */
  worstMiss: number;
  /** The first turn on which the whole rack could have been laid, and was not. */
  missedFinish?: ReviewedTurn;
}

export function turnsOf(log: MatchLog): PlayedTurn[] {
  const steps = [...turnMatchSteps(rummi, log)];
  return steps.flatMap((before, index) => {
    const after = steps[index + 1];
    const move = (after?.events as RummiEvent[] | undefined)?.find(isMove);
    if (!after || !move) return [];
    const { round, results } = before.state as RummiState;
    return {
      round: results.length + 1,
      number: round.turns + 1,
      seat: move.seat,
      byStandIn: Boolean(before.standing.standIns[move.seat]),
      position: positionOf(round, move.seat),
      move,
      played: { table: (after.state as RummiState).round.table, laid: move.type === 'played' ? move.laid : [] },
    };
  });
}

export function reviewTurn(turn: PlayedTurn): ReviewedTurn {
  const best = bestPlay(turn.position);
  return { ...turn, best: best && best.laid.length > turn.played.laid.length ? best : turn.played };
}

export function shortfallOf({ best, played }: ReviewedTurn): number {
  return best.laid.length - played.laid.length;
}

export function emptiesRack({ best, position }: ReviewedTurn): boolean {
  return best.laid.length === position.rack.length;
}

export function summaryOf(turns: readonly ReviewedTurn[], seat: Seat): Summary {
  const chances = ownTurns(turns, seat).filter(({ best }) => best.laid.length > 0);
  const misses = chances.filter((turn) => shortfallOf(turn) > 0);
  return {
    chances: chances.length,
    taken: chances.length - misses.length,
    laid: chances.reduce((sum, { played }) => sum + played.laid.length, 0),
    worstMiss: Math.max(0, ...misses.map(shortfallOf)),
    missedFinish: misses.find(emptiesRack),
  };
}

/** The turns worth trying again. Tiles that were overlooked for several turns running make one, the first. */
export function mistakesOf(turns: readonly ReviewedTurn[], seat: Seat): ReviewedTurn[] {
  return ownTurns(turns, seat).filter((turn, index, own) => {
    if (shortfallOf(turn) === 0) return false;
    const previous = own[index - 1];
    if (previous?.round !== turn.round) return true;
    const known = overlooked(previous).map(faceOf);
    return overlooked(turn).some((tile) => !known.includes(faceOf(tile)));
  });
}

function overlooked({ best, played }: ReviewedTurn): Tile[] {
  return best.laid.filter((tile) => !played.laid.includes(tile));
}

function ownTurns(turns: readonly ReviewedTurn[], seat: Seat): ReviewedTurn[] {
  return turns.filter((turn) => turn.seat === seat && !turn.byStandIn);
}

function isMove(event: RummiEvent): event is Move {
  return event.type === 'played' || event.type === 'drew';
}
