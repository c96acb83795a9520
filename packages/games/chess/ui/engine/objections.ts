import type { Contest } from '@ludoteca/ui';
import { areAlike } from '../../bots/likeness';
import type { ChessView } from '../../rules';
import { positionOf, startingFault } from '../../rules/fen';
import { isOpening, type Question } from './question';

/** A match with no clock is being played at a sitting for this long after anything happens in it. */
const SITTING_MS = 10 * 60_000;

/** Why the engine will look at nothing for now: the player's matches are not known, or one of them is being played. */
const CLOSURES = ['checking', 'unchecked', 'live', 'sitting'] as const;
export type Closure = (typeof CLOSURES)[number];
/** Why it will not look at one position. */
export type Objection = Closure | 'alike' | 'impossible';

type ChessContest = Pick<Contest<ChessView>, 'pace' | 'idleMs' | 'view'>;

/**
 * A match on the clock or at a sitting shuts the engine. Any other may last for weeks, so it withholds only the positions
 * like its own. All games are alike in the opening, which therefore neither withholds nor is withheld.
 */
export function objectionTo(question: Question, contests: readonly ChessContest[]): Objection | null {
  if (contests.some(({ pace }) => pace === 'live')) return 'live';
  if (contests.some(({ pace, idleMs }) => pace === 'untimed' && idleMs < SITTING_MS)) return 'sitting';
  const { board } = positionOf(question.fen);
  const isLike = ({ view }: ChessContest) => !isOpening(view) && areAlike(board, positionOf(view.fen).board);
  if (!question.isOpening && contests.some(isLike)) return 'alike';
  // Stockfish may crash on a position that no game could reach.
  return (startingFault(question.fen) ?? 'over') === 'over' ? null : 'impossible';
}

export function isClosure(objection: Objection | null): objection is Closure {
  return CLOSURES.some((closure) => closure === objection);
}
