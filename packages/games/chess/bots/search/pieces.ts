// The search has a board of its own, because chessops allocates on every step. It is a "0x88" board: 16 columns, of
// which the right half is off the board, so one mask tells whether a step has left it.

export const [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING] = [1, 2, 3, 4, 5, 6];
/** A piece is its kind plus its colour. An empty square holds 0. */
export const [WHITE, BLACK] = [0, 8];

export const OFF_BOARD = 0x88;
export const NO_SQUARE = -1;
const RANK = 16;

export const STRAIGHTS = [1, -1, 16, -16];
export const DIAGONALS = [15, -15, 17, -17];
const KING_STEPS = [...STRAIGHTS, ...DIAGONALS];
export const KNIGHT_STEPS = [14, -14, 18, -18, 31, -31, 33, -33];

const STEPS = [[], [], KNIGHT_STEPS, DIAGONALS, STRAIGHTS, KING_STEPS, KING_STEPS];

export const stepsOf = (kind: number): readonly number[] => STEPS[kind] as number[];
export const slides = (kind: number): boolean => kind >= BISHOP && kind <= QUEEN;
export const kindOf = (piece: number): number => piece & 7;
export const colourOf = (piece: number): number => piece & BLACK;
export const forwardOf = (colour: number): number => (colour === WHITE ? RANK : -RANK);

export const fileOf = (square: number): number => square & 7;
export const rankOf = (square: number): number => square >> 4;
/** The rank from 0, as the side sees it. */
export const rankFor = (colour: number, square: number): number =>
  colour === WHITE ? rankOf(square) : 7 - rankOf(square);
/** Counts through the 64 squares, and gives 128 after the last. */
export const nextSquare = (square: number): number => (square + 9) & ~8;
export const distance = (a: number, b: number): number =>
  Math.max(Math.abs(fileOf(a) - fileOf(b)), Math.abs(rankOf(a) - rankOf(b)));

/** From, to, the kind promoted to and a flag, packed in a number. Castling goes from the king to its rook. */
export type Move = number;
export const NO_MOVE = 0;
export const [EN_PASSANT, CASTLING, DOUBLE_STEP] = [1, 2, 3];

export const packMove = (from: number, to: number, promotion = 0, flag = 0): Move =>
  from | (to << 7) | (promotion << 14) | (flag << 17);
export const fromOf = (move: Move): number => move & 127;
export const toOf = (move: Move): number => (move >> 7) & 127;
export const promotionOf = (move: Move): number => (move >> 14) & 7;
export const flagOf = (move: Move): number => move >> 17;

export const castledKing = (king: number, rook: number): number => (king & 0x70) + (rook > king ? 6 : 2);
export const castledRook = (king: number, rook: number): number => (king & 0x70) + (rook > king ? 5 : 3);

/** Reads a table at an index that is known to be inside it. */
export const at = (table: Int32Array, index: number): number => table[index] as number;
