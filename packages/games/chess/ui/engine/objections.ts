import type { Match } from '@ludoteca/protocol';
import { areAlike } from '../../bots/likeness';
import { positionOf, startingFault } from '../../rules/fen';

/** Why the engine will look at nothing for now: the player's matches are not known, or one of them is live. */
export type Closure = 'checking' | 'unchecked' | 'live';
/** Why it will not look at one position. */
export type Objection = Closure | 'alike' | 'impossible';

type Contest = Pick<Match<{ fen: string }>, 'pace' | 'view'>;

/**
 * A match on the clock shuts the engine. One over days or without a clock may last for weeks, so it withholds only the
 * positions like its own, as the server's engine does.
 */
export function objectionTo(fen: string, contests: readonly Contest[]): Objection | null {
  if (contests.some(({ pace }) => pace === 'live')) return 'live';
  const { board } = positionOf(fen);
  if (contests.some(({ view }) => areAlike(board, positionOf(view.fen).board))) return 'alike';
  // Stockfish may crash on a position that no game could reach.
  return (startingFault(fen) ?? 'over') === 'over' ? null : 'impossible';
}

export function isClosure(objection: Objection | null): objection is Closure {
  return objection === 'checking' || objection === 'unchecked' || objection === 'live';
}
