import type { Board } from './board';
import { evaluate } from './evaluate';
import { generateMoves, legalMovesOn } from './generate';
import { gainOf, losesMaterial, MoveOrder, takeBest } from './ordering';
import { type Move, NO_MOVE } from './pieces';
import { isMateScore, MATE, MAX_PLY, TranspositionTable } from './table';

export interface SearchPlan {
  depth: number;
  nodes: number;
  /** Asked every thousand nodes or so, once every move has had a first look. */
  isOutOfTime(): boolean;
  /** Added to the score of each of our moves: a misjudgement, or a taste. */
  bias?(move: Move): number;
  /** Replies to our move that the search fails to see. */
  overlooks?(reply: Move): boolean;
}

export interface Finding {
  /** The best move, and then the play that is expected. Empty when there is no legal move. */
  line: Move[];
  /** For the side to move, in hundredths of a pawn. */
  score: number;
  depth: number;
  nodes: number;
}

const NODES_PER_TIME_CHECK = 1024;
const MAX_LINE = 12;
/** How much each remaining ply of quiet play is taken to be able to change the score. */
const MARGIN_PER_PLY = 130;

export function search(board: Board, plan: SearchPlan): Finding {
  return new Search(board, plan).deepen();
}

/** Iterative deepening over a principal-variation search, with null moves, reductions and quiescence. */
class Search {
  private readonly table: TranspositionTable;
  private readonly order = new MoveOrder();
  private nodes = 0;
  private depth = 0;
  private stopped = false;

  constructor(
    private readonly board: Board,
    private readonly plan: SearchPlan,
  ) {
    this.table = new TranspositionTable(plan.nodes);
  }

  deepen(): Finding {
    const { board, plan } = this;
    const candidates = legalMovesOn(board).map((move) => ({ move, bias: Math.round(plan.bias?.(move) ?? 0) }));
    const [first] = candidates;
    if (!first) return { line: [], score: board.inCheck(board.turn) ? -MATE : 0, depth: 0, nodes: 0 };
    let best = { move: first.move, score: evaluate(board) };
    while (this.depth < plan.depth && !this.stopped) {
      this.depth++;
      let alpha = -2 * MATE;
      for (const [index, candidate] of [...candidates].entries()) {
        const { move, bias } = candidate;
        board.play(move);
        const score = this.searchReply(this.depth - 1, 1, alpha - bias, 2 * MATE, index === 0, 0);
        board.undo(move);
        if (this.stopped) break;
        // No taste outweighs a quicker mate.
        const judged = isMateScore(score) ? score : score + bias;
        if (judged <= alpha || score <= alpha - bias) continue;
        alpha = judged;
        best = { move, score };
        candidates.unshift(...candidates.splice(candidates.indexOf(candidate), 1));
      }
      if (MATE - Math.abs(best.score) <= this.depth) break;
    }
    return { line: this.expectedLine(best.move), score: best.score, depth: this.depth, nodes: this.nodes };
  }

  /** Scores the move just played, for its player. A later move first has to show cheaply that it beats `alpha`. */
  private searchReply(depth: number, ply: number, alpha: number, beta: number, isFirst: boolean, cut: number): number {
    if (!isFirst) {
      let score = -this.search(depth - cut, ply, -alpha - 1, -alpha, true);
      if (score > alpha && cut > 0) score = -this.search(depth, ply, -alpha - 1, -alpha, true);
      if (score <= alpha || score >= beta) return score;
    }
    return -this.search(depth, ply, -beta, -alpha, true);
  }

  private search(nominalDepth: number, ply: number, alpha: number, beta: number, mayPass: boolean): number {
    const { board, table } = this;
    if (board.isRepeated()) return 0;
    const inCheck = board.inCheck(board.turn);
    if (board.quietPlies >= 100 && !inCheck) return 0;
    const depth = inCheck ? Math.max(nominalDepth, 0) + 1 : nominalDepth;
    if (depth <= 0 || ply >= MAX_PLY) return this.quiesce(ply, alpha, beta);
    if (this.countNode()) return 0;

    const isProbe = beta - alpha === 1;
    const known = isProbe ? table.score(board, depth, ply, alpha, beta) : null;
    if (known !== null) return known;

    // With pawns alone, having to move may be what loses, so standing still proves nothing.
    const mayPrune = isProbe && !inCheck && !isMateScore(beta) && board.officers(board.turn) > 0;
    const standing = mayPrune ? evaluate(board) : 0;
    if (mayPrune && standing >= beta) {
      if (depth <= 3 && standing - MARGIN_PER_PLY * depth >= beta) return standing;
      if (mayPass && depth >= 3 && this.holdsAfterPassing(depth, ply, beta)) return beta;
    }
    const quietIsFutile = mayPrune && depth <= 2 && standing + MARGIN_PER_PLY * (depth + 0.5) <= alpha;

    const moves = generateMoves(board, true);
    const priorities = this.order.priorities(board, moves, table.move(board), ply);
    let best = ply - MATE;
    let bestMove = NO_MOVE;
    let tried = 0;
    while (moves.length > 0 && best < beta) {
      const move = takeBest(moves, priorities);
      const isQuiet = gainOf(board, move) === 0;
      if (tried > 0 && !inCheck && this.isOverlooked(move, ply)) continue;
      if (!board.play(move)) continue;
      const isDull = isQuiet && tried > 0 && !inCheck && !board.inCheck(board.turn);
      const cut = isDull && depth >= 3 && tried >= 3 ? (tried >= 10 && depth >= 5 ? 2 : 1) : 0;
      const score =
        isDull && quietIsFutile
          ? alpha
          : this.searchReply(depth - 1, ply + 1, Math.max(alpha, best), beta, tried === 0, cut);
      board.undo(move);
      if (this.stopped) return 0;
      tried++;
      if (score > best) [best, bestMove] = [score, move];
      if (score >= beta && isQuiet) this.order.reward(board, move, depth, ply);
    }
    if (tried === 0) return inCheck ? best : 0;
    table.store(board, depth, ply, alpha, beta, best, bestMove);
    return best;
  }

  private holdsAfterPassing(depth: number, ply: number, beta: number): boolean {
    this.board.pass();
    const score = -this.search(depth - (depth > 6 ? 4 : 3), ply + 1, -beta, 1 - beta, false);
    this.board.undoPass();
    return score >= beta;
  }

  /** Plays out captures, so that no position is judged in the middle of an exchange. */
  private quiesce(ply: number, alpha: number, beta: number): number {
    const { board } = this;
    if (this.countNode()) return 0;
    if (ply >= MAX_PLY) return evaluate(board);
    const inCheck = board.inCheck(board.turn);
    const standing = inCheck ? ply - MATE : evaluate(board);
    if (standing >= beta) return standing;

    const moves = generateMoves(board, inCheck);
    const priorities = this.order.priorities(board, moves, NO_MOVE, ply);
    let best = standing;
    while (moves.length > 0 && best < beta) {
      const move = takeBest(moves, priorities);
      if (!inCheck) {
        const atBest = standing + gainOf(board, move) + 200;
        if (atBest <= alpha) best = Math.max(best, atBest);
        if (atBest <= alpha || losesMaterial(board, move) || this.isOverlooked(move, ply)) continue;
      }
      if (!board.play(move)) continue;
      best = Math.max(best, -this.quiesce(ply + 1, -beta, -Math.max(alpha, best)));
      board.undo(move);
    }
    return best;
  }

  private isOverlooked(move: Move, ply: number): boolean {
    return ply === 1 && this.plan.overlooks?.(move) === true;
  }

  /** Gives whether the search must stop. */
  private countNode(): boolean {
    this.nodes++;
    if (this.nodes % NODES_PER_TIME_CHECK === 0 && this.depth > 1 && this.plan.isOutOfTime()) this.stopped = true;
    if (this.nodes >= this.plan.nodes) this.stopped = true;
    return this.stopped;
  }

  private expectedLine(move: Move, length = 0): Move[] {
    const { board } = this;
    if (length === MAX_LINE || !legalMovesOn(board).includes(move)) return [];
    board.play(move);
    const rest = board.isRepeated() ? [] : this.expectedLine(this.table.move(board), length + 1);
    board.undo(move);
    return [move, ...rest];
  }
}
