import { hash } from 'node:crypto';
import { PUZZLE_RATINGS, type Puzzle, type PuzzleRules } from '@ludoteca/engine';

/** A puzzle as a club stores it. */
export interface PuzzleRow {
  id: string;
  rating: number;
  themes: string[];
  /** As JSON text. */
  data: string;
}

/** Throws for data that the rules do not accept. The id is the same in every club, and knows nothing of the answer. */
export function puzzleRowOf(game: string, rules: PuzzleRules, { data, rating, themes = [] }: Puzzle): PuzzleRow {
  if (!Number.isFinite(rating)) throw new Error(`A puzzle’s rating must be a number, not ${rating}.`);
  const digits = hash('sha256', `${game}\n${rules.identify(rules.data.parse(data))}`);
  return {
    id: digits.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5'),
    rating: Math.min(PUZZLE_RATINGS.max, Math.max(PUZZLE_RATINGS.min, Math.round(rating))),
    themes: [...themes],
    data: JSON.stringify(data),
  };
}
