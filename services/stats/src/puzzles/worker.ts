import { loadCode, type WhichCode } from '@ludoteca/catalog/code';
import { type PuzzleRow, puzzleRowOf } from '@ludoteca/catalog/puzzle-row';
import { newSeed, type Puzzle, type PuzzleRules, secureRandom, solutionFrom } from '@ludoteca/engine';
import { giveWay } from '@ludoteca/service-kit/give-way';

/** People's moves come first. */
const NICENESS = 5;

giveWay(NICENESS);

/** With a rating, it asks for one generated puzzle. Without, for the game's list. */
export type Order = WhichCode & { rating?: number };

export interface Delivery {
  rows: PuzzleRow[];
  /** False if the game threw, and so gave nothing to go by. */
  isSupplied: boolean;
  /** Why any were left out. */
  faults: string[];
}

/** Nobody is ever given a puzzle that its own answers do not solve. */
export default async function make({ rating, ...which }: Order): Promise<Delivery> {
  const rules = (await loadCode(which)).server.puzzles;
  const delivery: Delivery = { rows: [], isSupplied: false, faults: [] };
  if (!rules) return delivery;
  const note = (subject: string, error: unknown): void =>
    void delivery.faults.push(`${subject}: ${error instanceof Error ? error.message : error}`);
  const made = await supply(rules, rating).catch((error: unknown) => note('The supply', error));
  delivery.isSupplied = made !== undefined;
  for (const [index, puzzle] of (made ?? []).entries()) {
    try {
      const row = puzzleRowOf(which.game, rules, puzzle);
      solutionFrom(rules, rules.start(rules.data.parse(JSON.parse(row.data))));
      delivery.rows.push(row);
    } catch (error) {
      note(`Puzzle ${index + 1}`, error);
    }
  }
  return delivery;
}

async function supply(rules: PuzzleRules, rating: number | undefined): Promise<readonly Puzzle[]> {
  if (rating === undefined) return (await rules.list?.()) ?? [];
  const puzzle = rules.generate?.({ rating, random: secureRandom(newSeed(), 0) });
  return puzzle ? [puzzle] : [];
}
