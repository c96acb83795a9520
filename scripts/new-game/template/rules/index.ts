import type { TurnGame } from '@ludoteca/engine';
import { rules } from './rules';

export default {
  id: 'my-game',
  kind: 'turn',
  seats: { min: 2, max: 2 },
  modes: [{ id: 'duel', seats: { min: 2, max: 2 }, options: {}, rated: true }],
  defaultBot: 'casual',
  rewards: { won: 10, drawn: 5, lost: 2 },
  versions: [rules],
} satisfies TurnGame;
