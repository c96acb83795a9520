import type { TurnBot } from '@ludoteca/engine';
import { type Action, MOST_TAKEN, type View } from '../rules/rules';

/** Takes the last stones when it can, and otherwise guesses. */
export const casual: TurnBot<View, Action> = {
  choose: ({ view, random }) => ({
    type: 'take',
    count: view.stones <= MOST_TAKEN ? view.stones : 1 + random.int(MOST_TAKEN),
  }),
};

/** Whoever is left a multiple of four loses against best play. */
export const perfect: TurnBot<View, Action> = {
  choose: ({ view }) => ({ type: 'take', count: view.stones % (MOST_TAKEN + 1) || 1 }),
};
