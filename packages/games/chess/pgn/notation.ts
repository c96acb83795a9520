import type { Chess } from 'chessops/chess';
import type { NormalMove, Role, Square } from 'chessops/types';
import { makeSquare, makeUci, parseSquare } from 'chessops/util';
import { isPromotion, moveFromUci } from '../rules/moves';
import type { MoveFault } from './faults';

/** The letters for king, queen, rook, bishop and knight. Spanish and Catalan share theirs. */
const ALPHABETS = { english: 'KQRBN', spanish: 'RDTAC' } as const;
export type Alphabet = keyof typeof ALPHABETS;

const LETTERED: readonly Role[] = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];
const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';

const CASTLING = /^[O0o]-?[O0o](-?[O0o])?$/;
const MOVE = /^([A-Z♔-♟])?([a-h])?([1-8])?[-x:×]?([a-h][1-8]):?(?:[=/(]?([A-Za-z♔-♟])\)?)?$/;

/** Whether this is written like a move, in any alphabet. */
export function looksLikeMove(text: string): boolean {
  const bare = withoutSigns(text);
  return CASTLING.test(bare) || MOVE.test(bare);
}

/** Reads short or long algebraic notation, coordinates or figurines. */
export function readMove(position: Chess, text: string, alphabet: Alphabet): NormalMove | MoveFault {
  const bare = withoutSigns(text);
  const castling = CASTLING.exec(bare);
  if (castling) return readCastling(position, castling[1] ? 'a' : 'h');

  const [, letter, file, rank, target = '', promotionLetter] = MOVE.exec(bare) ?? [];
  const to = parseSquare(target);
  const role = letter ? roleOf(letter, alphabet) : 'pawn';
  const promotion = promotionLetter ? promotionOf(promotionLetter, alphabet) : undefined;
  if (to === undefined || !role || (promotionLetter && !promotion)) return 'unreadable';

  // Coordinates name no piece, and a pawn that names no file moves along its own.
  const movers = !letter && file && rank ? position.board[position.turn] : position.board.pieces(position.turn, role);
  const fromFile = file ?? (role === 'pawn' ? target[0] : undefined);
  const origins = [...movers].filter((from) => isOn(from, fromFile, rank));
  const moves = origins.flatMap((from) => moveFromUci(position, makeUci({ from, to, promotion })) ?? []);
  if (moves.length > 1) return 'ambiguous';
  const lacksPromotion = (from: Square) =>
    !promotion && isPromotion(position, from, to) && position.dests(from).has(to);
  return moves[0] ?? (origins.some(lacksPromotion) ? 'promotion' : 'illegal');
}

/** Reads a move as someone types it: in lower case too, and in either alphabet, their own first. */
export function readTypedMove(position: Chess, typed: string, own: Alphabet): NormalMove | MoveFault {
  const text = typed.replace(/\s+/g, '');
  const spellings = [text, text.toLowerCase(), text.charAt(0).toUpperCase() + text.slice(1).toLowerCase()];
  const readings = spellings.map((spelling) => readMove(position, spelling, own));
  // R is a king in one alphabet and a rook in the other, so it is read only in the player's own.
  if (!/^r/i.test(text)) {
    readings.push(
      ...spellings.map((spelling) => readMove(position, spelling, own === 'english' ? 'spanish' : 'english')),
    );
  }
  const faults = ['ambiguous', 'promotion', 'illegal'] as const;
  return (
    readings.find((reading) => typeof reading !== 'string') ??
    faults.find((fault) => readings.includes(fault)) ??
    'unreadable'
  );
}

export function translateSan(san: string, alphabet: Alphabet): string {
  return san.replace(/[KQRBN]/g, (letter) => ALPHABETS[alphabet].charAt(ALPHABETS.english.indexOf(letter)));
}

function withoutSigns(text: string): string {
  return text.replace(/[‐-―−]/g, '-').replace(/[\ufe0e\ufe0f]|e\.?p\.?$|[+#†‡]/g, '');
}

function readCastling(position: Chess, side: 'a' | 'h'): NormalMove | MoveFault {
  const from = position.board.kingOf(position.turn);
  const to = position.castles.rook[position.turn][side];
  return from !== undefined && to !== undefined && position.dests(from).has(to) ? { from, to } : 'illegal';
}

function roleOf(letter: string, alphabet: Alphabet): Role | undefined {
  const figurine = FIGURINES.indexOf(letter);
  return LETTERED[figurine >= 0 ? figurine % LETTERED.length : `${ALPHABETS[alphabet]}P`.indexOf(letter)];
}

/** Coordinate moves name the promotion in lower-case English, whatever the language around them. */
function promotionOf(letter: string, alphabet: Alphabet): Role | undefined {
  return roleOf(letter.toUpperCase(), 'qrbn'.includes(letter) ? 'english' : alphabet);
}

function isOn(square: Square, file: string | undefined, rank: string | undefined): boolean {
  const name = makeSquare(square);
  return (!file || name[0] === file) && (!rank || name[1] === rank);
}
