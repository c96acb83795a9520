import type { Score } from '../../bots/evaluation';
import { sideToMove } from '../../rules/sides';

/** The lead that counts as three quarters of the way to a sure win. */
const DECISIVE_CENTIPAWNS = 550;

/** From -1, lost, to 1, won. It flattens out, because a further pawn matters little to a side that is a rook up. */
export function whiteAdvantage(fen: string, score: Score): number {
  const forMover = 'mate' in score ? (score.mate > 0 ? 1 : -1) : Math.tanh(score.centipawns / DECISIVE_CENTIPAWNS);
  return sideToMove(fen) === 0 ? forMover : -forMover;
}

/** As players write it, from White's side: `+0.35`, or `#-2` when Black mates in two. */
export function scoreText(fen: string, score: Score): string {
  const sign = sideToMove(fen) === 0 ? 1 : -1;
  if ('mate' in score) return score.mate === 0 ? '#' : `#${sign * score.mate}`;
  const pawns = (sign * score.centipawns) / 100;
  return `${pawns > 0 ? '+' : ''}${pawns.toFixed(2)}`;
}
