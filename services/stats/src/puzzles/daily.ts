import type { Day } from './days';
import type { Puzzles } from './puzzles';
import { noPuzzles, type Opened } from './stock';

/** Within reach of most of a club. */
const DAILY_RATING = 1300;
const DAYS_BEFORE_A_REPEAT = 180;

/** The first request of a day chooses, and the choice is stored: no restart, import or other copy can change it. */
export async function dailyPuzzle(puzzles: Puzzles, game: string, day: Day): Promise<Opened> {
  const { db, stock } = puzzles;
  for (;;) {
    const chosen = await db.dailyPuzzle.findUnique({ where: { game_day: { game, day } } });
    if (chosen) {
      const [puzzle] = await stock.open(game, [chosen.puzzleId]);
      if (puzzle) return puzzle;
      await db.dailyPuzzle.deleteMany({ where: chosen });
    }
    const { id: puzzleId } = await choose(puzzles, game);
    await db.dailyPuzzle.createMany({ data: { game, day, puzzleId }, skipDuplicates: true });
  }
}

async function choose({ db, stock }: Puzzles, game: string): Promise<Opened> {
  const recent = await db.dailyPuzzle.findMany({
    where: { game },
    orderBy: { day: 'desc' },
    take: DAYS_BEFORE_A_REPEAT,
  });
  const days = recent.map(({ puzzleId }) => puzzleId);
  // Anyone can see the daily puzzle's answer, so it should be none that counts for something else.
  const rated = await db.puzzleAttempt.findMany({
    where: { game, rated: true, first: null },
    select: { puzzleId: true },
  });
  const homework = await db.homework.findMany({ where: { game }, select: { puzzleIds: true } });
  const inUse = [...rated.map(({ puzzleId }) => puzzleId), ...homework.flatMap(({ puzzleIds }) => puzzleIds)];

  // A game with few puzzles repeats the older ones, then takes one in use, and last of all yesterday's.
  const spans = [days];
  for (let length = days.length >> 1; length > 0; length >>= 1) spans.push(days.slice(0, length));
  for (const except of [...spans.map((span) => [...span, ...inUse]), ...spans, []]) {
    const [puzzle] = await stock.draw(game, { rating: DAILY_RATING, count: 1, except });
    if (puzzle) return puzzle;
  }
  throw noPuzzles();
}
