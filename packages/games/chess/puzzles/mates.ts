import type { Board } from '../bots/search/board';
import { generateMoves, legalMovesOn } from '../bots/search/generate';
import type { Move } from '../bots/search/pieces';

/** The quickest mate of checks alone for the side to move: its first move, and its length. */
export function mateByChecks(board: Board, maxMoves: number): { move: Move; length: number } | null {
  for (let length = 1; length <= maxMoves; length++) {
    const move = matingCheck(board, length);
    if (move !== undefined) return { move, length };
  }
  return null;
}

function matingCheck(board: Board, within: number): Move | undefined {
  const loses = (reply: Move) => within > 1 && after(board, reply, () => matingCheck(board, within - 1) !== undefined);
  const mates = () => board.inCheck(board.turn) && legalMovesOn(board).every(loses);
  return generateMoves(board, true).find((move) => after(board, move, mates) === true);
}

/** Asks about the board after a move, and puts it back. Null if the move is not legal. */
export function after<T>(board: Board, move: Move, ask: () => T): T | null {
  if (!board.play(move)) return null;
  const answer = ask();
  board.undo(move);
  return answer;
}

/** The longest defence of the side to move, up to its mate by checks within so many moves. Null if it can escape. */
export function lostDefence(board: Board, within: number): Move[] | null {
  const replies = legalMovesOn(board);
  if (replies.length === 0) return board.inCheck(board.turn) ? [] : null;
  let longest: { reply: Move; move: Move; length: number } | undefined;
  for (const reply of replies) {
    const mate = after(board, reply, () => mateByChecks(board, within));
    if (!mate) return null;
    if (!longest || mate.length > longest.length) longest = { reply, ...mate };
  }
  if (!longest) return null;
  const { reply, move, length } = longest;
  const rest = after(board, reply, () => after(board, move, () => lostDefence(board, length - 1)));
  return rest && [reply, move, ...rest];
}
