import type { QueueMode, TurnGame } from '@ludoteca/engine';
import { chessRules } from './rules';
import type { ChessOptions } from './schemas';

export type { ChessAction, ChessOptions } from './schemas';
export type { ChessEvent, ChessState, ChessView } from './state';

const seats = { min: 2, max: 2 };

function mode(id: string, minutes: number, increment: number): QueueMode {
  return { id, seats, options: { clock: { initial: minutes * 60, increment } }, rated: true };
}

export default {
  id: 'chess',
  kind: 'turn',
  seats,
  modes: [
    mode('bullet', 1, 0),
    { ...mode('blitz', 3, 2), usual: true },
    mode('rapid', 10, 5),
    mode('classical', 30, 20),
  ],
  defaultBot: 'casual',
  rewards: { won: 10, drawn: 5, lost: 1 },
  isStaged: ({ fen }: ChessOptions) => fen !== undefined,
  tallies: ['checkmates'],
  versions: [chessRules],
} satisfies TurnGame;
