import { BISHOP, BLACK, colourOf, fileOf, KING, KNIGHT, kindOf, PAWN, QUEEN, ROOK, rankFor } from './pieces';

// What a piece is worth on each square, in hundredths of a pawn: once for a full board, once for an ending.

interface Place {
  file: number;
  /** From 0, as the piece's side sees it. */
  rank: number;
  /** Files and ranks from the nearest edge, from 0 to 3. */
  fileIn: number;
  rankIn: number;
}
type Worth = (place: Place) => readonly [opening: number, ending: number];

const KING_BY_FILE = [20, 35, 20, -15, -5, -10, 40, 25];

const WORTH: Readonly<Record<number, Worth>> = {
  [PAWN]: ({ rank, fileIn }) => [85 + Math.min(rank - 1, 3) * ([0, 0, 4, 11][fileIn] ?? 0), 105 + 4 * (rank - 1)],
  [KNIGHT]: ({ rank, fileIn, rankIn }) => [
    290 + 9 * fileIn + 8 * rankIn + (rank === 4 || rank === 5 ? 10 : 0),
    285 + 7 * (fileIn + rankIn),
  ],
  [BISHOP]: ({ rank, fileIn, rankIn }) => [
    328 + 3 * (fileIn + rankIn) - (rank === 0 ? 15 : 0),
    315 + 3 * (fileIn + rankIn),
  ],
  [ROOK]: ({ rank, fileIn }) => [470 + 4 * fileIn + (rank === 6 ? 18 : 0), 540 + (rank === 6 ? 12 : 0)],
  [QUEEN]: ({ rank, fileIn, rankIn }) => [985 + 2 * fileIn - (rank > 1 ? 8 : 0), 970 + 6 * (fileIn + rankIn)],
  [KING]: ({ file, rank, fileIn, rankIn }) => [
    (KING_BY_FILE[file] ?? 0) - 25 * Math.min(rank, 4),
    12 * (fileIn + rankIn),
  ],
};

function table(stage: 0 | 1): Int32Array {
  return Int32Array.from({ length: (BLACK + KING + 1) * 128 }, (_, index) => {
    const [piece, square] = [index >> 7, index & 127];
    const [file, rank] = [fileOf(square), rankFor(colourOf(piece), square)];
    const place = { file, rank, fileIn: Math.min(file, 7 - file), rankIn: Math.min(rank, 7 - rank) };
    return WORTH[kindOf(piece)]?.(place)[stage] ?? 0;
  });
}

/** Indexed by `piece * 128 + square`. */
export const [OPENING_WORTH, ENDING_WORTH] = [table(0), table(1)];

/** Rough values by kind, for ordering and pruning. */
export const VALUES = Int32Array.of(0, 100, 320, 330, 500, 980, 2000);
