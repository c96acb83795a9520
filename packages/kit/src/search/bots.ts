import type { Random, Seat, TurnBot } from '@ludoteca/engine';
import { type Model, search } from './tree-search';

/** The most playouts for one action, weakest bot first. */
const PLAYOUTS = { beginner: 25, casual: 300, master: 5000 };
/** The rest of the budget is for answering. */
const THINKING_SHARE = 0.8;

/** Gives a whole state that fits a seat's view, with whatever it hides drawn at random. */
export type Imagine<State, View> = (view: View, seat: Seat, random: Random) => State;

/** Bots of three strengths. They are given only a view, so all that they know of the state is what `imagine` makes up. */
export function searchBots<State, Action, View>(
  model: Model<State, Action>,
  imagine: Imagine<State, View>,
): Record<keyof typeof PLAYOUTS, TurnBot<View, Action>> {
  const bot = (playouts: number): TurnBot<View, Action> => ({
    choose({ view, seat, budgetMs, repeatable, random }) {
      const stopAt = performance.now() + budgetMs * THINKING_SHARE;
      return search(model, {
        imagine: () => imagine(view, seat, random),
        seat,
        choices: model.legalActions(imagine(view, seat, random), seat),
        playouts,
        isOutOfTime: () => !repeatable && performance.now() >= stopAt,
        random,
      });
    },
  });
  return { beginner: bot(PLAYOUTS.beginner), casual: bot(PLAYOUTS.casual), master: bot(PLAYOUTS.master) };
}
