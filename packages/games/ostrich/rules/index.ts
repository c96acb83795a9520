import type { TurnGame } from '@ludoteca/engine';
import { ostrichRules } from './rules';

export type { OstrichAction, OstrichOptions } from './schemas';
export type { OstrichEvent, OstrichState } from './state';
export type { OstrichView } from './view';

export default {
  id: 'ostrich',
  kind: 'turn',
  seats: { min: 2, max: 5 },
  modes: [
    { id: 'duel', seats: { min: 2, max: 2 }, options: {}, rated: true },
    { id: 'party', seats: { min: 3, max: 5 }, options: {}, rated: true },
  ],
  defaultBot: 'prediction',
  rewards: { won: 10, drawn: 5, lost: 1 },
  tallies: ['score', 'doubles', 'perfect'],
  versions: [ostrichRules],
} satisfies TurnGame;
