import type { Board } from './board';
import { at, type Move, NO_MOVE } from './pieces';

export const MATE = 30_000;
export const MAX_PLY = 96;
export const isMateScore = (score: number): boolean => Math.abs(score) > MATE - 1000;

const [EXACT, AT_LEAST, AT_MOST] = [1, 2, 3];
/** An entry is the position's lock, then its move, bound and depth packed together, then its score. */
const WIDTH = 3;
const MAX_ENTRIES = 2 ** 19;

/** What the search has learnt of positions that it may reach again by another order of moves. */
export class TranspositionTable {
  private readonly cells: Int32Array;
  private readonly mask: number;

  constructor(expectedNodes: number) {
    const entries = Math.min(MAX_ENTRIES, 2 ** Math.ceil(Math.log2(expectedNodes + 1)));
    this.cells = new Int32Array(entries * WIDTH);
    this.mask = entries - 1;
  }

  move(board: Board): Move {
    const index = this.indexOf(board);
    return at(this.cells, index) === board.lock ? at(this.cells, index + 1) & 0xfffff : NO_MOVE;
  }

  /** The stored score, if it is deep enough and settles this window. */
  score(board: Board, depth: number, ply: number, alpha: number, beta: number): number | null {
    const index = this.indexOf(board);
    const packed = at(this.cells, index + 1);
    if (at(this.cells, index) !== board.lock || packed >> 22 < depth) return null;
    const bound = (packed >> 20) & 3;
    const score = shiftMate(at(this.cells, index + 2), -ply);
    return bound === EXACT || (bound === AT_LEAST ? score >= beta : score <= alpha) ? score : null;
  }

  store(board: Board, depth: number, ply: number, alpha: number, beta: number, score: number, move: Move): void {
    const index = this.indexOf(board);
    const bound = score >= beta ? AT_LEAST : score > alpha ? EXACT : AT_MOST;
    const kept = bound === AT_MOST ? this.move(board) : move;
    this.cells[index] = board.lock;
    this.cells[index + 1] = kept | (bound << 20) | (depth << 22);
    this.cells[index + 2] = shiftMate(score, ply);
  }

  private indexOf(board: Board): number {
    return (board.key & this.mask) * WIDTH;
  }
}

/** The search counts a mate's distance from the root, and the table from the stored position. */
function shiftMate(score: number, plies: number): number {
  return isMateScore(score) ? score + Math.sign(score) * plies : score;
}
