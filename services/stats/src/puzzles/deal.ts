import { randomUUID } from 'node:crypto';
import type { PuzzleAttempt as AttemptRow, Transaction } from '@ludoteca/db';
import type { AttemptReply } from '@ludoteca/protocol';
import { type Caller, classesOf, DAY_MS, limitRate } from '@ludoteca/service-kit';
import { today } from './days';
import { inTurn } from './in-turn';
import { replyOf } from './line';
import { FRESH_TRY } from './play';
import type { Puzzles } from './puzzles';
import { solverOf } from './solver';
import { noPuzzles, type Opened } from './stock';

// Nobody chooses a rated puzzle, skips one or sees one twice: it is dealt, and is dealt again until it ends.

/** Each deal is a row, and may cost a generated puzzle. */
const DEAL_RATES = [
  { max: 60, perSeconds: 60, of: 'new puzzles' },
  { max: 1000, perSeconds: DAY_MS / 1000, of: 'new puzzles in a day' },
];

/** Why a puzzle is attempted, when it is not for the rating. */
export type Occasion = { day: string } | { homeworkId: string } | 'practice';

const PRACTICE = { rated: false, day: null, homeworkId: null };
const OPEN_RATED = { rated: true, first: null };

/** The caller's attempt on this occasion, begun if need be. */
export async function attemptOn(
  puzzles: Puzzles,
  caller: Caller,
  puzzle: Opened,
  occasion: Occasion,
): Promise<AttemptReply> {
  const { game } = puzzle;
  const own = { userId: caller.id, game, puzzleId: puzzle.id };
  const fields = occasion === 'practice' ? PRACTICE : occasion;

  async function find(tx: Transaction): Promise<AttemptRow> {
    const begun = await tx.puzzleAttempt.findFirst({ where: { ...own, ...fields } });
    if (begun && (occasion !== 'practice' || begun.status === 'open')) return begun;
    // A second attempt beside the rated one could be given up to see the answer, so the rated one serves for both.
    const rated = await tx.puzzleAttempt.findFirst({ where: { ...own, ...OPEN_RATED } });
    if (rated && occasion === 'practice') return rated;
    if (!rated) await puzzles.kit.switches.ensurePlayable(game);
    // Today's puzzle may have been retired and replaced.
    if ('day' in fields && fields.day !== null) {
      await tx.puzzleAttempt.updateMany({ where: { userId: caller.id, game, day: fields.day }, data: { day: null } });
    }
    if (rated) return tx.puzzleAttempt.update({ where: { id: rated.id }, data: fields });
    if (begun) return tx.puzzleAttempt.update({ where: { id: begun.id }, data: FRESH_TRY });
    return tx.puzzleAttempt.create({ data: { id: randomUUID(), ...own, ...fields } });
  }
  const row = await inTurn(puzzles, caller, find);
  return replyOf(puzzle, row, await solverOf(puzzles.db, caller.id, game));
}

export async function nextAttempt(puzzles: Puzzles, caller: Caller, game: string): Promise<AttemptReply> {
  const { db, kit, stock } = puzzles;
  const own = { userId: caller.id, game };
  for (;;) {
    const solver = await solverOf(db, caller.id, game);
    const open = await db.puzzleAttempt.findFirst({ where: { ...own, ...OPEN_RATED } });
    if (open) {
      const [puzzle] = await stock.open(game, [open.puzzleId]);
      if (puzzle) return replyOf(puzzle, open, solver);
      await db.puzzleAttempt.deleteMany({ where: { id: open.id, ...OPEN_RATED } });
    }

    await kit.switches.ensurePlayable(game);
    for (const rate of DEAL_RATES) await limitRate(kit.redis, caller.id, rate);
    const wanted = { rating: solver.rating, count: 1, except: await reservedFor(puzzles, caller, game) };
    const [puzzle] = await stock.draw(game, { ...wanted, unseenBy: [caller.id] });
    if (!puzzle) return attemptOn(puzzles, caller, await toPractise(puzzles, caller, game, wanted.except), 'practice');
    await inTurn(puzzles, caller, async (tx) => {
      // Another device may have got in first.
      const rival = await tx.puzzleAttempt.findFirst({ where: { ...own, OR: [OPEN_RATED, { puzzleId: puzzle.id }] } });
      if (!rival)
        await tx.puzzleAttempt.create({ data: { id: randomUUID(), ...own, puzzleId: puzzle.id, rated: true } });
    });
  }
}

/** Today's puzzle and the caller's homework, whose answers others can tell, and which should come fresh. */
async function reservedFor({ db }: Puzzles, caller: Caller, game: string): Promise<string[]> {
  const daily = await db.dailyPuzzle.findMany({ where: { game, day: today() } });
  const homework = await db.homework.findMany({
    where: { game, groupId: { in: classesOf(caller) } },
  });
  return [...daily.map(({ puzzleId }) => puzzleId), ...homework.flatMap(({ puzzleIds }) => puzzleIds)];
}

/** For someone who has seen them all: the one that they left open, or else the one that they have practised least. */
async function toPractise({ db, stock }: Puzzles, caller: Caller, game: string, reserved: string[]): Promise<Opened> {
  const seen = await db.$queryRaw<{ id: string }[]>`
    SELECT puzzle_id AS id FROM stats.puzzle_attempts JOIN stats.puzzles ON puzzles.id = puzzle_id
    WHERE user_id = ${caller.id} AND puzzles.game = ${game} AND NOT retired
    GROUP BY puzzle_id
    ORDER BY puzzle_id = ANY(${reserved}::uuid[]),
      BOOL_OR(status = 'open' AND NOT rated AND day IS NULL AND homework_id IS NULL) DESC, SUM(tries), MIN(ended_at)
    LIMIT 1`;
  const [puzzle] = await stock.open(game, [...seen.map(({ id }) => id), ...reserved.slice(0, 1)]);
  if (!puzzle) throw noPuzzles();
  return puzzle;
}
