import { randomInt, randomUUID } from 'node:crypto';
import { Prisma, type Puzzle, type Transaction } from '@ludoteca/db';
import { fastRandom } from '@ludoteca/engine';

/** Within this many points of what was asked, one puzzle is as good as another. */
export const NEAR = 150;
/** Among millions the nearest all have one rating, so the search starts up to this far off. */
const SCATTER = 50;

export interface Wanted {
  rating: number;
  count: number;
  /** Leaves out all that any of these users has attempted. */
  unseenBy?: readonly string[];
  except?: readonly string[];
}

/** Walks the index both ways from a random place near the rating, so it takes no longer as the table grows. */
export async function nearest(db: Transaction, game: string, wanted: Wanted): Promise<Puzzle[]> {
  const { rating, count, unseenBy = [], except = [] } = wanted;
  const from = Prisma.sql`(${rating + randomInt(-SCATTER, SCATTER + 1)}::int, ${randomUUID()}::uuid)`;
  const walk = (side: '>=' | '<', way: 'ASC' | 'DESC') => Prisma.sql`(
    SELECT * FROM stats.puzzles
    WHERE game = ${game} AND (rating, id) ${Prisma.raw(side)} ${from} AND NOT retired AND id <> ALL(${except}::uuid[])
      AND NOT EXISTS (SELECT FROM stats.puzzle_attempts WHERE user_id = ANY(${unseenBy}::text[]) AND puzzle_id = puzzles.id)
    ORDER BY ${Prisma.raw(`rating ${way}, id ${way}`)} LIMIT ${2 * count})`;
  const found = await db.$queryRaw<Puzzle[]>`${walk('>=', 'ASC')} UNION ALL ${walk('<', 'DESC')}`;

  const distance = (puzzle: Puzzle): number => Math.max(NEAR, Math.abs(puzzle.rating - rating));
  return fastRandom(randomInt(2 ** 32))
    .shuffle(found)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, count);
}
