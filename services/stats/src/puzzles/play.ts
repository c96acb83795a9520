import type { PuzzleAttempt as AttemptRow, Prisma, Transaction } from '@ludoteca/db';
import { canonicalJson, isRefusal, MOST_PUZZLE_STEPS, type Refusal, refuse, type Verdict } from '@ludoteca/engine';
import { type AttemptReply, type AttemptStatus, Problem, type StepReply } from '@ludoteca/protocol';
import { type Caller, notFound } from '@ludoteca/service-kit';
import { refreshBoards } from '../boards/refresh';
import { ALL_TIME } from '../seasons/seasons';
import { dayBefore, today } from './days';
import { inTurn } from './in-turn';
import { type Line, lineOf, replyOf, stateAfter } from './line';
import type { Puzzles } from './puzzles';
import { afterRated, afterSolvingOn, solverOf } from './solver';
import { type Opened, retired } from './stock';

const STATUS_AFTER: Record<Verdict, AttemptStatus> = { right: 'open', solved: 'solved', wrong: 'failed' };

export const FRESH_TRY = { status: 'open', actions: [], tries: { increment: 1 }, turn: { increment: 1 } };

interface Request {
  caller: Caller;
  id: string;
  /** The attempt's, as the caller last saw it. */
  turn: number;
}

const stale = (): Problem => new Problem(409, 'stale-attempt', 'This attempt has moved on. Read it again.');

function refusal({ refused, detail }: Refusal): Problem {
  return new Problem(422, 'refused', detail, { reason: refused });
}

async function ownAttempt(db: Transaction, caller: Caller, id: string): Promise<AttemptRow> {
  const row = await db.puzzleAttempt.findFirst({ where: { id, userId: caller.id } });
  if (!row) throw notFound('attempt');
  return row;
}

async function puzzleOf({ db, stock }: Puzzles, caller: Caller, id: string): Promise<Opened> {
  const { game, puzzleId } = await ownAttempt(db, caller, id);
  const [puzzle] = await stock.open(game, [puzzleId]);
  if (!puzzle) throw retired();
  return puzzle;
}

/** Lends the attempt to `change` with the caller locked, and replies with what that makes of it. */
async function withAttempt(
  puzzles: Puzzles,
  { caller, id }: Pick<Request, 'caller' | 'id'>,
  change: (tx: Transaction, row: AttemptRow, puzzle: Opened) => Promise<AttemptRow>,
): Promise<AttemptReply & { puzzle: Opened; line: Line }> {
  const puzzle = await puzzleOf(puzzles, caller, id);
  return inTurn(puzzles, caller, async (tx) => {
    const row = await change(tx, await ownAttempt(tx, caller, id), puzzle);
    const line = lineOf(puzzle, row);
    return { ...replyOf(puzzle, row, await solverOf(tx, caller.id, row.game), line), puzzle, line };
  });
}

export async function readAttempt(puzzles: Puzzles, caller: Caller, id: string): Promise<AttemptReply> {
  const { attempt, standing } = await withAttempt(puzzles, { caller, id }, async (_tx, row) => row);
  return { attempt, standing };
}

export async function playStep(puzzles: Puzzles, request: Request, sent: unknown): Promise<StepReply> {
  const { attempt, standing, puzzle, line } = await withAttempt(puzzles, request, async (tx, row, puzzle) => {
    const { data: action, error } = puzzle.rules.action.safeParse(sent);
    if (error) throw refusal(refuse('invalid-action', `action: ${error.issues[0]?.message}`.slice(0, 300)));
    const line = lineOf(puzzle, row);
    const last = line.at(-1);
    const isLast =
      last && STATUS_AFTER[last.verdict] === row.status && canonicalJson(last.action) === canonicalJson(action);
    if (isLast && request.turn === row.turn - 1) return row;
    if (request.turn !== row.turn || row.status !== 'open') throw stale();
    if (line.length >= MOST_PUZZLE_STEPS) throw refusal(refuse('too-long', 'This try has gone on too long. Give up.'));

    const step = puzzle.rules.step(stateAfter(puzzle, line), action);
    if (isRefusal(step)) throw refusal(step);
    const actions = [...line.map(({ action }) => action), action] as Prisma.InputJsonArray;
    return advance(puzzles, tx, row, puzzle, { status: STATUS_AFTER[step.verdict], actions });
  });
  const { verdict = 'wrong', via = [] } = line.at(-1) ?? {};
  return { attempt, standing, verdict, via: via.map((state) => puzzle.rules.view(state)) };
}

export async function giveUp(puzzles: Puzzles, request: Request): Promise<AttemptReply> {
  const { attempt, standing } = await withAttempt(puzzles, request, async (tx, row, puzzle) => {
    if (request.turn === row.turn - 1 && row.status === 'failed') return row;
    if (request.turn !== row.turn || row.status !== 'open') throw stale();
    return advance(puzzles, tx, row, puzzle, { status: 'failed' });
  });
  return { attempt, standing };
}

export async function retry(puzzles: Puzzles, request: Request): Promise<AttemptReply> {
  const { attempt, standing } = await withAttempt(puzzles, request, async (tx, row) => {
    const isFresh = row.status === 'open' && (row.actions as unknown[]).length === 0;
    if (request.turn === row.turn - 1 && isFresh) return row;
    if (request.turn !== row.turn || row.status === 'open') throw stale();
    return tx.puzzleAttempt.update({ where: { id: row.id }, data: FRESH_TRY });
  });
  return { attempt, standing };
}

/** Stores a change to a try. If that ends it, the rating, the streak and the board change with it. */
async function advance(
  { kit }: Puzzles,
  tx: Transaction,
  row: AttemptRow,
  puzzle: Opened,
  change: { status: AttemptStatus; actions?: Prisma.InputJsonArray },
): Promise<AttemptRow> {
  const { userId, game } = row;
  const isSolved = change.status === 'solved';
  const endsFirstTry = change.status !== 'open' && row.first === null;
  const isRated = endsFirstTry && row.rated;
  const day = today();

  const before = await solverOf(tx, userId, game);
  let after = isRated ? afterRated(before, puzzle.rating, isSolved) : before;
  // Midnight may have come while they were thinking.
  if (isSolved && row.day === dayBefore(day)) after = afterSolvingOn(after, row.day);
  if (isSolved && (endsFirstTry || row.day === day)) after = afterSolvingOn(after, day);
  if (after !== before)
    await tx.solver.upsert({ where: { userId_game: { userId, game } }, create: after, update: after });
  if (isRated) await refreshBoards(tx, kit.config, { userIds: [userId], game, season: ALL_TIME });

  return tx.puzzleAttempt.update({
    where: { id: row.id },
    data: {
      ...change,
      turn: row.turn + 1,
      everSolved: row.everSolved || isSolved,
      ...(endsFirstTry && { first: change.status, endedAt: new Date() }),
      ...(isRated && { ratingBefore: before.rating, ratingAfter: after.rating }),
    },
  });
}
