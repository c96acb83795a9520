import { setTimeout as sleep } from 'node:timers/promises';
import type { ClubGame } from '@ludoteca/catalog';
import type { Puzzle } from '@ludoteca/db';
import { type PuzzleRules, solutionFrom } from '@ludoteca/engine';
import { Problem } from '@ludoteca/protocol';
import { notFound, unavailable } from '@ludoteca/service-kit';
import * as z from 'zod';
import type { Stats } from '../stats';
import { NEAR, nearest, type Wanted } from './nearest';
import { Workshop } from './workshop';

/** How long a request waits for new puzzles before it makes do with what there is. */
const PATIENCE_MS = 12_000;
/** For each puzzle that is wanted. A generator that misses the rating this often in a row cannot reach it. */
const DRAWS = 3;

interface Supplier {
  code: ClubGame;
  rules: PuzzleRules;
}

interface ReadySupplier extends Supplier {
  /** The running code has solved each listed puzzle, in the thread. */
  isListProven: boolean;
}

/** A stored puzzle, ready to play. */
export interface Opened extends Omit<Puzzle, 'data'> {
  rules: PuzzleRules;
  start: unknown;
}

export const noPuzzles = (): Problem => new Problem(404, 'no-puzzles', 'This game has no puzzles.');
export const retired = (): Problem => new Problem(410, 'puzzle-retired', 'The game no longer has this puzzle.');

/** The club's puzzles. Listed, generated or imported, each is a row, and is played by the game's newest code. */
export class Stock {
  private readonly workshop: Workshop;
  /** By game, the storing of its list, which waits for the first request. */
  private readonly listings = new Map<string, Promise<boolean>>();
  private generating: Promise<unknown> = Promise.resolve();

  constructor(private readonly stats: Stats) {
    this.workshop = new Workshop(stats.kit);
    stats.catalog.onChange(() => this.listings.clear());
  }

  /** Throws unless the game has puzzles. */
  supplierOf(game: string): Supplier {
    const code = this.stats.catalog.get(game);
    if (!code) throw notFound('game');
    const rules = code.server.puzzles;
    if (!rules) throw noPuzzles();
    return { code, rules };
  }

  /** Once it resolves, the stored list is that of the running code. */
  private async ready(game: string): Promise<ReadySupplier> {
    const { code, rules } = this.supplierOf(game);
    const listing =
      this.listings.get(game) ??
      this.storeList(code).catch((error: unknown) => {
        this.listings.delete(game);
        throw error;
      });
    this.listings.set(game, listing);
    return { code, rules, isListProven: await listing };
  }

  /** Those of these puzzles that can be played, in the same order. */
  async open(game: string, ids: readonly string[]): Promise<Opened[]> {
    const supplier = await this.ready(game);
    const wellFormed = ids.filter((id) => z.guid().safeParse(id).success);
    const rows = await this.stats.db.puzzle.findMany({ where: { game, id: { in: wellFormed }, retired: false } });
    return this.read(
      supplier,
      ids.flatMap((id) => rows.find((row) => row.id === id) ?? []),
    );
  }

  /** Up to `count` near the rating, easiest first. A game that can is asked to make up any shortfall. */
  async draw(game: string, wanted: Wanted): Promise<Opened[]> {
    const supplier = await this.ready(game);
    const { code, rules } = supplier;
    let rows = await nearest(this.stats.db, game, wanted);
    if (rules.generate && !isEnough(rows, wanted)) {
      const isInTime = await this.generateInTurn(code, wanted);
      rows = await nearest(this.stats.db, game, wanted);
      if (!isInTime && rows.length < wanted.count) throw unavailable('Puzzles are being made. Try again in a moment.');
    }
    const opened = await this.read(supplier, rows);
    return opened.length < rows.length ? this.draw(game, wanted) : opened.sort((a, b) => a.rating - b.rating);
  }

  /** Retires any that the running code cannot read or solve, or its solver could not even give up. */
  private async read({ rules, isListProven }: ReadySupplier, rows: readonly Puzzle[]): Promise<Opened[]> {
    const opened: Opened[] = [];
    for (const { data, ...row } of rows) {
      try {
        const start = rules.start(rules.data.parse(JSON.parse(data)));
        if (!(row.listed && isListProven)) solutionFrom(rules, start);
        opened.push({ ...row, rules, start });
      } catch (err) {
        this.stats.kit.log.warn({ err, game: row.game, puzzle: row.id }, 'a puzzle is retired');
        await this.stats.db.puzzle.update({ where: { id: row.id }, data: { retired: true } });
      }
    }
    return opened;
  }

  /** One request at a time, each looking again first: a class that starts together is served by a few new puzzles. */
  private generateInTurn(code: ClubGame, wanted: Wanted): Promise<boolean> {
    const { db, kit } = this.stats;
    const game = code.game.id;
    const until = performance.now() + PATIENCE_MS;
    const generate = async (): Promise<boolean> => {
      const distances: number[] = [];
      while (distances.length < wanted.count * DRAWS) {
        if (performance.now() > until) return false;
        const closest = distances.length < DRAWS ? 0 : Math.min(...distances);
        if (isEnough(await nearest(db, game, wanted), wanted, closest > NEAR ? closest + NEAR : NEAR)) break;
        const rows = (await this.workshop.make(code, wanted.rating)) ?? [];
        distances.push(Math.min(...rows.map(({ rating }) => Math.abs(rating - wanted.rating))));
        await db.puzzle.createMany({ data: rows.map((row) => ({ ...row, game })), skipDuplicates: true });
      }
      return true;
    };
    const turn = this.generating.then(generate).catch((err: unknown) => {
      if (!kit.life.isStopping) kit.log.warn({ err, game }, 'no puzzle could be generated');
      return false;
    });
    this.generating = turn;
    return Promise.race([turn, sleep(PATIENCE_MS, false, { ref: false })]);
  }

  /** If the game cannot give its list, the stored one stays, and this gives false. */
  private async storeList(code: ClubGame): Promise<boolean> {
    const game = code.game.id;
    const made = code.server.puzzles?.list ? await this.workshop.make(code) : [];
    // This code may read what the last could not.
    await this.stats.db
      .$executeRaw`UPDATE stats.puzzles SET retired = FALSE WHERE game = ${game} AND retired AND NOT listed`;
    if (!made) return false;
    await this.stats.db.$executeRaw`
      WITH list AS (
        SELECT DISTINCT ON (id) * FROM json_to_recordset(${JSON.stringify(made)}::json)
          AS row(id uuid, rating int, themes text[], data text) ORDER BY id
      ), dropped AS (
        UPDATE stats.puzzles SET retired = TRUE
        WHERE game = ${game} AND listed AND NOT retired AND id NOT IN (SELECT id FROM list)
      )
      INSERT INTO stats.puzzles AS known (id, game, rating, themes, data, listed)
      SELECT id, ${game}, rating, themes, data, TRUE FROM list ORDER BY id
      ON CONFLICT (id) DO UPDATE
      SET (rating, themes, data, listed, retired) = (excluded.rating, excluded.themes, excluded.data, TRUE, FALSE)
      WHERE known IS DISTINCT FROM excluded`;
    return true;
  }
}

function isEnough(rows: readonly Puzzle[], { rating, count }: Wanted, within = NEAR): boolean {
  return rows.filter((row) => Math.abs(row.rating - rating) <= within).length >= count;
}
