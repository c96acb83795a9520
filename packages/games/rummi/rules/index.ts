import type { TurnGame } from '@ludoteca/engine';
import { TITLES } from './achievements';
import { findPreparedFault } from './deal';
import { rummiRules } from './rules';
import type { Options } from './schemas';

export type { Draft, DraftView } from './drafts';
export type { RummiAction, RummiEvent, RummiState } from './state';
export type { RummiView } from './view';

export default {
  kind: 'turn',
  id: 'rummi',
  seats: { min: 2, max: 4 },
  modes: [
    { id: 'duel', seats: { min: 2, max: 2 }, options: {}, rated: true },
    { id: 'four', seats: { min: 4, max: 4 }, options: {}, rated: true },
    { id: 'contest', seats: { min: 2, max: 4 }, options: { format: 'contest' }, rated: true },
  ],
  defaultBot: 'steady',
  rewards: { won: 0, drawn: 0, lost: 0 },
  tallies: ['points'],
  titles: { tally: 'points', levels: TITLES },
  checkSetup: ({ prepared }: Options, seatCount) => (prepared ? findPreparedFault(prepared, seatCount) : null),
  versions: [rummiRules],
} satisfies TurnGame;
