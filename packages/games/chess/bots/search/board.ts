import { mix } from '@ludoteca/engine';
import {
  at,
  BISHOP,
  BLACK,
  CASTLING,
  castledKing,
  castledRook,
  colourOf,
  DIAGONALS,
  DOUBLE_STEP,
  EN_PASSANT,
  flagOf,
  forwardOf,
  fromOf,
  KING,
  KNIGHT,
  KNIGHT_STEPS,
  kindOf,
  type Move,
  NO_SQUARE,
  OFF_BOARD,
  PAWN,
  promotionOf,
  QUEEN,
  ROOK,
  STRAIGHTS,
  toOf,
  WHITE,
} from './pieces';

const zobristKeys = (salt: number) => Int32Array.from({ length: 16 * 128 }, (_, index) => mix(mix(salt) + index));
const [LOW_KEYS, HIGH_KEYS] = [zobristKeys(1), zobristKeys(2)];

/** What `undo` needs of each move: these many numbers, in the order that `remember` pushes them. */
const FRAME = 5;

/** The bit in `Board.castling` for a rook on this square of a back rank. */
export const castlingBit = (square: number): number => 1 << ((square & 7) + (square > 7 ? 8 : 0));

export class Board {
  readonly squares = new Int32Array(128);
  turn = WHITE;
  castling = 0;
  enPassant = NO_SQUARE;
  quietPlies = 0;
  /** Half of the position's hash, which covers only the pieces. It tells apart positions that share a `key`. */
  lock = 0;
  private pieceKey = 0;
  private readonly kings = new Int32Array(BLACK + 1);
  private readonly counts = new Int32Array(16);
  private readonly trail: number[] = [];

  get key(): number {
    return this.pieceKey ^ mix(this.castling | (this.turn << 16) | ((this.enPassant + 1) << 20));
  }

  at(square: number): number {
    return at(this.squares, square);
  }

  kingOf(colour: number): number {
    return at(this.kings, colour);
  }

  count(piece: number): number {
    return at(this.counts, piece);
  }

  /** Knights, bishops, rooks and queens. */
  officers(colour: number): number {
    return (
      this.count(colour | KNIGHT) + this.count(colour | BISHOP) + this.count(colour | ROOK) + this.count(colour | QUEEN)
    );
  }

  put(square: number, piece: number): void {
    this.squares[square] = piece;
    this.counts[piece] = this.count(piece) + 1;
    this.hash(square, piece);
    if (kindOf(piece) === KING) this.kings[colourOf(piece)] = square;
  }

  inCheck(colour: number): boolean {
    return this.isAttacked(this.kingOf(colour), colour ^ BLACK);
  }

  isAttacked(square: number, by: number): boolean {
    const behind = square - forwardOf(by);
    if (this.holds(behind - 1, by | PAWN) || this.holds(behind + 1, by | PAWN)) return true;
    for (const step of KNIGHT_STEPS) if (this.holds(square + step, by | KNIGHT)) return true;
    for (const step of DIAGONALS) if (this.isAttackedAlong(square, step, by, BISHOP)) return true;
    for (const step of STRAIGHTS) if (this.isAttackedAlong(square, step, by, ROOK)) return true;
    return false;
  }

  holds(square: number, piece: number): boolean {
    return !(square & OFF_BOARD) && this.at(square) === piece;
  }

  /** Plays a generated move. Gives false, and changes nothing, if it would leave the mover in check. */
  play(move: Move): boolean {
    const us = this.turn;
    const from = fromOf(move);
    const to = toOf(move);
    const flag = flagOf(move);
    const victimSquare = flag === EN_PASSANT ? to - forwardOf(us) : to;
    const victim = flag === CASTLING ? 0 : this.at(victimSquare);
    this.remember(victim);

    const piece = this.take(from);
    if (flag === CASTLING) {
      this.put(castledRook(from, to), this.take(to));
      this.put(castledKing(from, to), piece);
    } else {
      if (victim) this.take(victimSquare);
      this.put(to, promotionOf(move) ? us | promotionOf(move) : piece);
    }
    if (this.castling) this.loseCastling(piece, from, to);
    const enemyPawn = (us ^ BLACK) | PAWN;
    const canBeTaken = flag === DOUBLE_STEP && (this.holds(to - 1, enemyPawn) || this.holds(to + 1, enemyPawn));
    this.enPassant = canBeTaken ? to - forwardOf(us) : NO_SQUARE;
    this.quietPlies = victim || kindOf(piece) === PAWN ? 0 : this.quietPlies + 1;
    this.turn ^= BLACK;

    if (!this.inCheck(us)) return true;
    this.undo(move);
    return false;
  }

  undo(move: Move): void {
    const victim = this.recall();
    const us = this.turn;
    const from = fromOf(move);
    const to = toOf(move);
    if (flagOf(move) === CASTLING) {
      this.take(castledKing(from, to));
      this.put(to, this.take(castledRook(from, to)));
      this.put(from, us | KING);
      return;
    }
    const piece = this.take(to);
    this.put(from, promotionOf(move) ? us | PAWN : piece);
    if (victim) this.put(flagOf(move) === EN_PASSANT ? to - forwardOf(us) : to, victim);
  }

  pass(): void {
    this.remember(0);
    this.enPassant = NO_SQUARE;
    this.quietPlies = 0;
    this.turn ^= BLACK;
  }

  undoPass(): void {
    this.recall();
  }

  isRepeated(): boolean {
    const { trail, key } = this;
    const oldest = Math.max(0, trail.length - this.quietPlies * FRAME);
    for (let index = trail.length - 4 * FRAME; index >= oldest; index -= 2 * FRAME) {
      if (trail[index] === key) return true;
    }
    return false;
  }

  private isAttackedAlong(square: number, step: number, by: number, slider: number): boolean {
    for (let from = square + step; !(from & OFF_BOARD); from += step) {
      const piece = this.at(from);
      if (piece)
        return piece === (by | slider) || piece === (by | QUEEN) || (piece === (by | KING) && from === square + step);
    }
    return false;
  }

  private take(square: number): number {
    const piece = this.at(square);
    this.squares[square] = 0;
    this.counts[piece] = this.count(piece) - 1;
    this.hash(square, piece);
    return piece;
  }

  private hash(square: number, piece: number): void {
    this.pieceKey ^= at(LOW_KEYS, piece * 128 + square);
    this.lock ^= at(HIGH_KEYS, piece * 128 + square);
  }

  private loseCastling(piece: number, from: number, to: number): void {
    if (kindOf(piece) === KING) this.castling &= colourOf(piece) === WHITE ? 0xff00 : 0x00ff;
    if (from < 8 || from >= 0x70) this.castling &= ~castlingBit(from);
    if (to < 8 || to >= 0x70) this.castling &= ~castlingBit(to);
  }

  private remember(victim: number): void {
    this.trail.push(this.key, this.castling, this.enPassant, this.quietPlies, victim);
  }

  /** Restores all but the pieces, and gives the one that was captured. */
  private recall(): number {
    const { trail } = this;
    const victim = trail.pop() as number;
    this.quietPlies = trail.pop() as number;
    this.enPassant = trail.pop() as number;
    this.castling = trail.pop() as number;
    trail.pop();
    this.turn ^= BLACK;
    return victim;
  }
}
