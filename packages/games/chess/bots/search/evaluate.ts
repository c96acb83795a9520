import type { Board } from './board';
import {
  at,
  BISHOP,
  BLACK,
  colourOf,
  distance,
  fileOf,
  forwardOf,
  KING,
  KNIGHT,
  kindOf,
  nextSquare,
  OFF_BOARD,
  PAWN,
  QUEEN,
  ROOK,
  rankFor,
  rankOf,
  slides,
  stepsOf,
  WHITE,
} from './pieces';
import { ENDING_WORTH, OPENING_WORTH, VALUES } from './placement';

// Scores are in hundredths of a pawn. Each term has an opening and an ending value, blended by the material left.

export const FULL_PHASE = 24;
const TEMPO = 12;

/** By kind of piece. */
const PHASE = Int32Array.of(0, 0, 1, 1, 2, 4);
const USUAL_REACH = Int32Array.of(0, 0, 6, 6, 6, 12);
const REACH_WEIGHT = Int32Array.of(0, 0, 3, 5, 3, 1);
const KING_ATTACK_WEIGHT = Int32Array.of(0, 0, 3, 3, 3, 4);
/** By rank. */
const PASSED_PAWN = Int32Array.of(0, 6, 10, 20, 40, 72, 120);

/** For each colour and file, a bit for each rank that holds a pawn. An empty file pads each side. */
const pawnRanks = new Int32Array(2 * 16);
const pawnsOn = (colour: number, file: number) => at(pawnRanks, colour * 2 + file + 1);

/** From `FULL_PHASE` at the start down to 0 when only kings and pawns are left. */
export function phaseOf(board: Board): number {
  let phase = 0;
  for (let kind = KNIGHT; kind <= QUEEN; kind++)
    phase += at(PHASE, kind) * (board.count(WHITE | kind) + board.count(BLACK | kind));
  return Math.min(FULL_PHASE, phase);
}

/** How good the position is for the side to move, without looking ahead. */
export function evaluate(board: Board): number {
  notePawns(board);
  const phase = phaseOf(board);
  const lead = sideScore(board, board.turn, phase) - sideScore(board, board.turn ^ BLACK, phase);
  const leader = lead > 0 ? board.turn : board.turn ^ BLACK;
  return ((lead * winnability(board, leader)) | 0) + TEMPO;
}

function notePawns(board: Board): void {
  pawnRanks.fill(0);
  for (let square = 16; square < 112; square = nextSquare(square)) {
    const piece = board.at(square);
    if (kindOf(piece) !== PAWN) continue;
    const index = colourOf(piece) * 2 + fileOf(square) + 1;
    pawnRanks[index] = at(pawnRanks, index) | (1 << rankOf(square));
  }
}

function sideScore(board: Board, us: number, phase: number): number {
  const theirKing = board.kingOf(us ^ BLACK);
  let opening = shelter(board, us);
  let ending = 0;
  let attackers = 0;
  let pressure = 0;
  for (let square = 0; square < 128; square = nextSquare(square)) {
    const piece = board.at(square);
    if (!piece || colourOf(piece) !== us) continue;
    const kind = kindOf(piece);
    opening += at(OPENING_WORTH, piece * 128 + square);
    ending += at(ENDING_WORTH, piece * 128 + square);
    if (kind === PAWN) {
      const passed = passedPawn(board, us, square);
      const weakness = pawnWeakness(us, fileOf(square));
      opening += (passed >> 2) - weakness;
      ending += passed - weakness;
    } else if (kind !== KING) {
      let reach = 0;
      let nearKing = 0;
      for (const step of stepsOf(kind)) {
        for (let to = square + step; !(to & OFF_BOARD); to += step) {
          reach++;
          if (distance(to, theirKing) <= 1) nearKing++;
          if (board.at(to) || !slides(kind)) break;
        }
      }
      const mobility = (reach - at(USUAL_REACH, kind)) * at(REACH_WEIGHT, kind);
      opening += mobility + (kind === ROOK ? openFile(us, fileOf(square)) : 0);
      ending += mobility;
      if (nearKing) attackers++;
      pressure += nearKing * at(KING_ATTACK_WEIGHT, kind);
    }
  }
  if (board.count(us | QUEEN)) opening += Math.min(400, pressure * attackers * 2);
  const bishopPair = board.count(us | BISHOP) > 1 ? 35 : 0;
  return (opening * phase + ending * (FULL_PHASE - phase)) / FULL_PHASE + bishopPair + matingNet(board, us);
}

function passedPawn(board: Board, us: number, square: number): number {
  const them = us ^ BLACK;
  const file = fileOf(square);
  const ahead = us === WHITE ? 0xfe << rankOf(square) : (1 << rankOf(square)) - 1;
  if ((pawnsOn(them, file - 1) | pawnsOn(them, file) | pawnsOn(them, file + 1)) & ahead) return 0;
  const rank = rankFor(us, square);
  const next = square + forwardOf(us);
  const escort = (distance(board.kingOf(them), next) - distance(board.kingOf(us), next)) * rank;
  return (at(PASSED_PAWN, rank) >> (board.at(next) ? 1 : 0)) + escort;
}

function pawnWeakness(us: number, file: number): number {
  const ranks = pawnsOn(us, file);
  const isDoubled = (ranks & (ranks - 1)) !== 0;
  const isIsolated = !(pawnsOn(us, file - 1) | pawnsOn(us, file + 1));
  return (isDoubled ? 9 : 0) + (isIsolated ? 13 : 0);
}

function openFile(us: number, file: number): number {
  if (pawnsOn(us, file)) return 0;
  return pawnsOn(us ^ BLACK, file) ? 12 : 26;
}

/** A cost for each pawn that is missing from, or has advanced from, the three files in front of the king. */
function shelter(board: Board, us: number): number {
  const centre = Math.min(6, Math.max(1, fileOf(board.kingOf(us))));
  const secondRank = us === WHITE ? 1 << 1 : 1 << 6;
  const thirdRank = us === WHITE ? 1 << 2 : 1 << 5;
  let score = 0;
  for (let file = centre - 1; file <= centre + 1; file++) {
    const pawns = pawnsOn(us, file);
    if (!(pawns & secondRank)) score -= pawns & thirdRank ? 7 : pawns ? 15 : 26;
  }
  return score;
}

/** Against a king with no pawns and little else, drives it to a corner and brings our own king up. */
function matingNet(board: Board, us: number): number {
  const them = us ^ BLACK;
  if (board.count(them | PAWN) || officerValue(board, us) - officerValue(board, them) < 400) return 0;
  const king = board.kingOf(them);
  const fromCentre = Math.abs(2 * fileOf(king) - 7) + Math.abs(2 * rankOf(king) - 7);
  return 8 * fromCentre + 16 * (7 - distance(king, board.kingOf(us)));
}

/** With no pawn to promote, a lead of a minor piece or less seldom wins, and neither do two knights. */
function winnability(board: Board, leader: number): number {
  if (board.count(leader | PAWN)) return 1;
  const ours = officerValue(board, leader);
  const onlyKnights = board.count(leader | KNIGHT) === board.officers(leader) && board.officers(leader) <= 2;
  return onlyKnights || ours - officerValue(board, leader ^ BLACK) < 400 ? 0.125 : 1;
}

function officerValue(board: Board, colour: number): number {
  let value = 0;
  for (let kind = KNIGHT; kind <= QUEEN; kind++) value += board.count(colour | kind) * at(VALUES, kind);
  return value;
}
