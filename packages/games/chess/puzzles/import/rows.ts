import { PUZZLE_RATINGS, type Puzzle } from '@ludoteca/engine';
import { FEN_FAULTS, fenOf, MAX_FEN_LENGTH, readFen } from '../../rules/fen';
import { moveFromUci, uciOf } from '../../rules/moves';
import type { PuzzleLine } from '../line';
import { MOST_MOVES } from '../rules';

const MOST_THEMES = 12;
const THEME = /^[a-z][a-z\d]{0,29}$/i;
const MOST_QUOTED = 40;

/** Which cell of a row holds what. */
export type Columns = Record<'fen' | 'moves' | 'rating' | 'themes', number>;

/** As Lichess has them: PuzzleId, FEN, Moves, Rating, RatingDeviation, Popularity, NbPlays, Themes, and more. */
export const USUAL_COLUMNS: Columns = { fen: 1, moves: 2, rating: 3, themes: 7 };

/** The columns that this row names, or null if it is no header. */
export function columnsNamedBy(cells: readonly string[]): Columns | null {
  const place = (name: string) => cells.findIndex((cell) => cell.length === name.length && cell.toLowerCase() === name);
  const fen = place('fen');
  return fen < 0 ? null : { fen, moves: place('moves'), rating: place('rating'), themes: place('themes') };
}

/** The row's puzzle, or what is wrong with it. */
export function readRow(cells: readonly string[], columns: Columns): Puzzle<PuzzleLine> | string {
  const [fen, moves, rating] = [cells[columns.fen], cells[columns.moves], cells[columns.rating]];
  if (!fen) return 'it has no FEN';
  if (!moves) return 'it has no moves';
  if (!rating) return 'it has no rating';
  const data = readLine(wordsOf(fen).join(' '), wordsOf(moves));
  if (typeof data === 'string') return data;
  const { min, max } = PUZZLE_RATINGS;
  if (!(Number(rating) >= min && Number(rating) <= max)) {
    return `its rating, ${quoted(rating)}, is not a number from ${min} to ${max}`;
  }
  const themes = wordsOf(cells[columns.themes] ?? '').filter((theme) => THEME.test(theme));
  return { data, rating: Math.round(Number(rating)), themes: themes.slice(0, MOST_THEMES) };
}

function readLine(written: string, words: readonly string[]): PuzzleLine | string {
  const position = written.length > MAX_FEN_LENGTH ? 'format' : readFen(written);
  if (typeof position === 'string') return `its FEN cannot be played: ${FEN_FAULTS[position]}`;
  if (words.length > MOST_MOVES) return `it has more than ${MOST_MOVES} moves`;
  const fen = fenOf(position);
  const moves: string[] = [];
  for (const word of words) {
    const move = moveFromUci(position, word.toLowerCase());
    if (!move) return `move ${moves.length + 1}, ${quoted(word)}, is not a legal move in UCI notation`;
    moves.push(uciOf(position, move));
    position.play(move);
  }
  return moves.length % 2 === 0 ? { fen, moves } : "its moves must begin with the opponent's and end with the solver's";
}

function wordsOf(cell: string): string[] {
  return cell.match(/\S+/g) ?? [];
}

/** Short, and with nothing in it that a terminal would obey. */
function quoted(cell: string): string {
  return `"${cell.slice(0, MOST_QUOTED).replace(/\p{Cc}/gu, '?')}"`;
}
