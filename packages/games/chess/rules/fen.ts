import { Chess, IllegalSetup, isImpossibleCheck, isStandardMaterial } from 'chessops/chess';
import { InvalidFen, makeFen, parseFen } from 'chessops/fen';
import type { Setup } from 'chessops/setup';

export const MAX_FEN_LENGTH = 120;

export const FEN_FAULTS = {
  format: 'it does not have the six fields of a FEN',
  board: 'the board must be eight ranks of eight squares, using the letters KQRBNP',
  turn: 'the side to move must be w or b',
  counters: 'the move counters must be whole numbers',
  kings: 'each side needs exactly one king',
  pawns: 'a pawn stands on the first or last rank',
  material: 'one side has more pieces than promotions could give',
  'opposite-check': 'the side that is not to move is in check',
  'impossible-check': 'no move could have given this check',
  castling: 'the castling rights do not match where the kings and rooks stand',
  'en-passant': 'no pawn has just passed the en passant square',
  over: 'the game is already over in this position',
} as const;
export type FenFault = keyof typeof FEN_FAULTS;

const FAULT_OF_ERROR: Readonly<Record<string, FenFault>> = {
  [InvalidFen.Board]: 'board',
  [InvalidFen.Pockets]: 'board',
  [InvalidFen.Turn]: 'turn',
  [InvalidFen.Castling]: 'castling',
  [InvalidFen.EpSquare]: 'en-passant',
  [InvalidFen.Halfmoves]: 'counters',
  [InvalidFen.Fullmoves]: 'counters',
  [IllegalSetup.Empty]: 'kings',
  [IllegalSetup.Kings]: 'kings',
  [IllegalSetup.OppositeCheck]: 'opposite-check',
  [IllegalSetup.PawnsOnBackrank]: 'pawns',
};

/** For a FEN that is already known to be sound. */
export function positionOf(fen: string): Chess {
  return Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
}

/** Names the en passant square only when the capture is legal. */
export function fenOf(position: Chess): string {
  return makeFen(position.toSetup());
}

/** Equal for positions that count as repeated: the FEN without its counters. */
export function repetitionKey(fen: string): string {
  return fen.split(' ', 4).join(' ');
}

/** Takes any position in which moves make sense, and drops castling and en passant rights that cannot hold. */
export function readFen(fen: string): Chess | FenFault {
  const setup = readSetup(fen);
  if (typeof setup === 'string') return setup;
  const position = Chess.fromSetup(setup);
  return position.isOk ? position.value : (FAULT_OF_ERROR[position.error.message] ?? 'format');
}

/** Why a match cannot start from this FEN, or null when it can. */
export function startingFault(fen: string): FenFault | null {
  const position = readFen(fen);
  if (typeof position === 'string') return position;
  const claimed = parseFen(fen.trim()).unwrap();
  if (!isStandardMaterial(position)) return 'material';
  if (!position.castles.castlingRights.equals(claimed.castlingRights)) return 'castling';
  if (position.epSquare !== claimed.epSquare) return 'en-passant';
  if (isImpossibleCheck(position)) return 'impossible-check';
  return position.isEnd() || position.halfmoves >= 150 ? 'over' : null;
}

function readSetup(fen: string): Setup | FenFault {
  const setup = parseFen(fen.trim());
  if (setup.isErr) return FAULT_OF_ERROR[setup.error.message] ?? 'format';
  if (setup.value.pockets) return 'board';
  return setup.value.remainingChecks ? 'format' : setup.value;
}
