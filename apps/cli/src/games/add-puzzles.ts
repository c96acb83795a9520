import type { ClubGame } from '@ludoteca/catalog';
import { type PuzzleRow, puzzleRowOf } from '@ludoteca/catalog/puzzle-row';
import { withConnection } from '@ludoteca/db/sql';
import type { CommandHost, Puzzle, PuzzleRules } from '@ludoteca/engine';
import { dataDiskSpace } from '@ludoteca/service-kit/upkeep';
import type pg from 'pg';
import { withGameStores } from './club-games';

/** Each batch is its own transaction, so a running club is never kept waiting. */
const BATCH = 1000;

/** Holds one batch at a time. A puzzle that the club has already is left as it is. */
export function addPuzzles(
  data: string,
  { game, server: { puzzles: rules } }: ClubGame,
  puzzles: AsyncIterable<Puzzle>,
): ReturnType<CommandHost['addPuzzles']> {
  if (!rules) throw new Error(`${game.id} has no puzzles.`);
  async function store(db: pg.Client, rules: PuzzleRules): ReturnType<CommandHost['addPuzzles']> {
    let [read, added] = [0, 0];
    let batch: PuzzleRow[] = [];
    for await (const puzzle of puzzles) {
      batch.push(puzzleRowOf(game.id, rules, puzzle));
      if (++read % BATCH > 0) continue;
      added += await insert(db, game.id, batch);
      batch = [];
      if ((await dataDiskSpace(data))?.level === 'reserve') {
        throw new Error(
          `The disk is nearly full, so the import stopped after adding ${added}. Make room, and run it again.`,
        );
      }
    }
    added += await insert(db, game.id, batch);
    // Until Postgres next looks by itself, it would plan as if the table were still small.
    if (added > 0) await db.query('ANALYZE stats.puzzles');
    return { added, known: read - added };
  }
  return withGameStores(data, ({ databaseUrl }) => withConnection(databaseUrl, (db) => store(db, rules)));
}

/** In order of id, so that two imports at once cannot each hold a row that the other wants. */
async function insert(db: pg.Client, game: string, rows: readonly PuzzleRow[]): Promise<number> {
  const { rowCount } = await db.query(
    `INSERT INTO stats.puzzles (id, game, rating, themes, data)
     SELECT id, $1, rating, themes, data FROM json_to_recordset($2) AS row(id uuid, rating int, themes text[], data text)
     ORDER BY id ON CONFLICT (id) DO NOTHING`,
    [game, JSON.stringify(rows)],
  );
  return rowCount ?? 0;
}
