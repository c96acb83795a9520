import type { TurnGame } from '@ludoteca/engine';
import { trioRules } from './rules';

export type { TrioAction, TrioState, TrioView } from './rules';

export default {
  id: 'trio',
  kind: 'turn',
  seats: { min: 2, max: 3 },
  modes: [
    { id: 'duel', seats: { min: 2, max: 2 }, options: {}, rated: true },
    { id: 'party', seats: { min: 2, max: 3 }, options: {}, rated: true },
  ],
  defaultBot: 'highest',
  rewards: { won: 10, drawn: 5, lost: 1 },
  tallies: ['score'],
  titles: {
    tally: 'score',
    levels: [
      { id: 'novice', from: 0 },
      { id: 'veteran', from: 50 },
    ],
  },
  goods: [{ id: 'cushion', prices: [10, 20] }],
  versions: [trioRules],
} satisfies TurnGame;
