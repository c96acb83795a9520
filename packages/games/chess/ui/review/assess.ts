import type { EngineLine } from '../../bots/uci-text';
import { positionOf } from '../../rules/fen';
import { moveFromUci, uciOf } from '../../rules/moves';
import { type Side, sideToMove } from '../../rules/sides';
import { whiteAdvantage } from '../engine/scores';
import type { Effort } from '../engine/use-search';

/** By nodes, so that a phone judges as a desktop does. The time only bounds a very slow one. */
export const REVIEW_EFFORT: Effort = { lines: 1, limits: 'nodes 150000 movetime 5000' };

/** Worst first. `loss` is how much of the mover's advantage, on the scale of `whiteAdvantage`, a move threw away. */
export const JUDGEMENTS = [
  { id: 'blunder', nag: 4, loss: 0.3 },
  { id: 'mistake', nag: 2, loss: 0.2 },
  { id: 'inaccuracy', nag: 6, loss: 0.1 },
] as const;
export type Judgement = (typeof JUDGEMENTS)[number];

/** A move's accuracy halves with each loss of this size. */
const HALVING_LOSS = 0.3;
/** About a third of a pawn in a level position. Two short searches of equal moves can differ by as much. */
const AS_GOOD_LOSS = 0.06;

/** What the engine made of a position. */
export interface Verdict {
  fen: string;
  /** White's. */
  advantage: number;
  /** Absent where the game is over. */
  best?: string;
  /** White's after `best`. It differs from `advantage` where the mover would do better to claim a draw. */
  playingOn: number;
}

export interface AssessedMove {
  /** How many moves came before it. */
  ply: number;
  side: Side;
  played: string;
  before: Verdict;
  loss: number;
  judgement?: Judgement;
}

/** Null where the engine gave no line. */
export function verdictOn(fen: string, lines: readonly EngineLine[]): Verdict | null {
  const [top] = lines;
  if (!top) return null;
  const { score, line } = lines.find(({ line }) => line.length > 0) ?? top;
  const position = positionOf(fen);
  const best = line[0] && moveFromUci(position, line[0]);
  return {
    fen,
    advantage: whiteAdvantage(fen, top.score),
    best: best ? uciOf(position, best) : undefined,
    playingOn: whiteAdvantage(fen, score),
  };
}

/** The engine's own choice loses nothing, even if it sees more when it looks from one move on. */
function lossBy(played: string, before: Verdict, after: Verdict): number {
  if (played === before.best) return 0;
  const change = after.advantage - before.playingOn;
  return Math.max(0, sideToMove(before.fen) === 0 ? -change : change);
}

export function isAsGood(played: string, before: Verdict, after: Verdict): boolean {
  return lossBy(played, before, after) < AS_GOOD_LOSS;
}

/** `verdicts` are of the start and of the position after each move. A move that lacks either of its two is left out. */
export function assess(moves: readonly string[], verdicts: readonly (Verdict | null)[]): AssessedMove[] {
  return moves.flatMap((played, ply) => {
    const [before, after] = [verdicts[ply], verdicts[ply + 1]];
    if (!before?.best || !after) return [];
    const loss = lossBy(played, before, after);
    const judgement = JUDGEMENTS.find((kind) => loss >= kind.loss);
    return { ply, side: sideToMove(before.fen), played, before, loss, judgement };
  });
}

/** From 0 to 1, or null with no moves. The harmonic half keeps forty easy moves from hiding the one that lost. */
export function accuracyOf(moves: readonly AssessedMove[], side: Side): number | null {
  const each = moves.filter((move) => move.side === side).map(({ loss }) => 0.5 ** (loss / HALVING_LOSS));
  if (each.length === 0) return null;
  return (mean(each) + 1 / mean(each.map((accuracy) => 1 / accuracy))) / 2;
}

export function errorsOf(moves: readonly AssessedMove[], side: Side): AssessedMove[] {
  return moves.filter((move) => move.side === side && move.judgement);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
