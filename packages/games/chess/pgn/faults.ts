import { FEN_FAULTS, type FenFault } from '../rules/fen';

export const MAX_FILE_MB = 20;
export const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;
export const MAX_GAMES = 100_000;
/** Moves, move numbers, comments and signs in one game, with its variations. */
export const MAX_GAME_TOKENS = 50_000;
export const MAX_NESTING = 50;

const FILE_FAULTS = {
  'too-large': `The file is over the limit of ${MAX_FILE_MB} MB. Split it first.`,
  'too-many-games': `The file holds over ${MAX_GAMES} games. Split it first.`,
  'not-text': 'The file is not text. Unpack it, or export the games as PGN.',
  'no-games': 'The file holds no PGN game.',
} as const;

/** The whole file is refused. */
export class PgnFileError extends Error {
  constructor(readonly fault: keyof typeof FILE_FAULTS) {
    super(FILE_FAULTS[fault]);
  }
}

export type MoveFault = 'illegal' | 'ambiguous' | 'promotion' | 'unreadable';

/** Why one game cannot be read. `move` is a move number such as `12.` or `12...`, and `text` is what was written. */
export type GameFault =
  | { cause: MoveFault | 'variation' | 'nesting' | 'open-comment' | 'null-move'; move: string; text: string }
  | { cause: 'variant' | 'tag' | 'too-long' | 'no-fen'; text: string }
  | { cause: 'fen'; text: FenFault };

export function describeFault(gameNumber: number, fault: GameFault): string {
  return `Game ${gameNumber}${'move' in fault ? `, move ${fault.move}` : ':'} ${explain(fault)}.`;
}

function explain({ cause, text }: GameFault): string {
  switch (cause) {
    case 'illegal':
      return `${text} is not a legal move`;
    case 'ambiguous':
      return `${text} is ambiguous: more than one piece can go there`;
    case 'promotion':
      return `${text} does not say what the pawn becomes`;
    case 'unreadable':
      return `"${text}" cannot be read as a move`;
    case 'variation':
      return "A variation's bracket is out of place or never closed";
    case 'nesting':
      return `Variations nest more than ${MAX_NESTING} deep`;
    case 'open-comment':
      return 'A comment is never closed with }';
    case 'null-move':
      return 'A null move (--) may stand only in a variation';
    case 'variant':
      return `the variant "${text}" is not supported; only standard chess and Chess960 are`;
    case 'tag':
      return `the tag ${text} is not of the form [Name "value"]`;
    case 'too-long':
      return `it holds over ${MAX_GAME_TOKENS} moves, numbers and comments`;
    case 'no-fen':
      return `a ${text} game needs a FEN tag`;
    case 'fen':
      return `its FEN is impossible: ${FEN_FAULTS[text]}`;
  }
}
