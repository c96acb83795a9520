import type { Board } from 'chessops/board';
import { flipHorizontal, flipVertical, transformBoard } from 'chessops/transform';
import { COLORS, ROLES } from 'chessops/types';

/** A quiet move changes two squares, so this is five of them. Further off, an engine's line is little help. */
const MAX_DIFFERENCES = 10;

/**
 * Whether one board is the other a few moves on or back, or with a few pieces moved, added or taken away, even in a
 * mirror or with the colours swapped. Whose move it is makes no difference.
 */
export function areAlike(one: Board, other: Board): boolean {
  return [one, withColoursSwapped(one)]
    .flatMap((board) => [board, transformBoard(board, flipHorizontal)])
    .some((board) => differences(board, other) <= MAX_DIFFERENCES);
}

function withColoursSwapped(board: Board): Board {
  const flipped = transformBoard(board, flipVertical);
  [flipped.white, flipped.black] = [flipped.black, flipped.white];
  return flipped;
}

/** How many pieces of either board are not on the same square of the other. */
function differences(one: Board, other: Board): number {
  return COLORS.flatMap((colour) =>
    ROLES.map((role) => one.pieces(colour, role).xor(other.pieces(colour, role))),
  ).reduce((sum, squares) => sum + squares.size(), 0);
}
