import type { BotTurn, Random, Seat, TurnBot } from '@ludoteca/engine';
import type { OstrichAction, OstrichView } from '../rules';
import { type Dice, rerollable, SIX } from '../rules/dice';
import { type Move, movesOf } from '../rules/movement';
import { distanceFrom, type Ostrich, type Race } from '../rules/race';
import type { Prediction } from '../rules/score';
import type { Conduct } from '../rules/state';

export interface OstrichBot extends TurnBot<OstrichView, OstrichAction> {
  choose(turn: BotTurn<OstrichView>): OstrichAction;
}

/** A seat's view once it has rolled. */
export interface Situation extends OstrichView {
  dice: Dice;
  prediction: Prediction;
  seat: Seat;
  budgetMs: number;
}

export const PASS: OstrichAction = { type: 'pass' };
export const REROLL_BLACK: OstrichAction = { type: 'reroll', red: [], black: true };

/** Scaring or calming takes a turn, as does a run of about this many rows. */
const ROWS_PER_TURN = 3;

/** A bot that always rolls, and then decides. */
export function rollingBot(decide: (situation: Situation, random: Random) => OstrichAction): OstrichBot {
  return {
    choose({ view, seat, random, budgetMs }) {
      const { dice, prediction } = view;
      return dice && prediction ? decide({ ...view, dice, prediction, seat, budgetMs }, random) : { type: 'roll' };
    },
  };
}

export const moveAction = ({ ostrich, to }: Move): OstrichAction => ({ type: 'move', ostrich, to });

export function blackDieAction(race: Race, ostrich: Ostrich): OstrichAction {
  return { type: race.scared.includes(ostrich) ? 'calm' : 'scare', ostrich };
}

/** Rerolls the red dice that are no use to an ostrich, if any are left. */
export function rerollFor(dice: Dice, ostrich: Ostrich): OstrichAction | undefined {
  const red = rerollable(dice).red.filter((index) => ![ostrich, SIX].some((face) => dice.red[index]?.face === face));
  return red.length > 0 ? { type: 'reroll', red, black: false } : undefined;
}

export function movesLongestFirst(race: Race, dice: Dice, ostrich: Ostrich): Move[] {
  return movesOf(race, dice, ostrich).sort((a, b) => distanceFrom(race.track, a.to) - distanceFrom(race.track, b.to));
}

/** How much a seat has helped an ostrich, in rows. */
export function favour({ rows, scares, calms }: Conduct, ostrich: Ostrich): number {
  return rows[ostrich] + ROWS_PER_TURN * (calms[ostrich] - scares[ostrich]);
}
