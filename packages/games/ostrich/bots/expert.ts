import type { Random } from '@ludoteca/engine';
import type { OstrichAction } from '../rules';
import { countRed, type Dice, SIX } from '../rules/dice';
import { blackDieTargets } from '../rules/movement';
import {
  canRun,
  distanceLeft,
  moveTo,
  OSTRICHES,
  type Ostrich,
  PODIUM_PLACES,
  perOstrich,
  type Race,
  scareOrCalm,
} from '../rules/race';
import type { Prediction } from '../rules/score';
import type { Conduct } from '../rules/state';
import { rowCount } from '../rules/track';
import {
  blackDieAction,
  favour,
  moveAction,
  movesLongestFirst,
  PASS,
  REROLL_BLACK,
  rerollFor,
  rollingBot,
  type Situation,
} from './choices';
import { type Guess, playOut } from './playout';

const MAX_GUESSES = 64;
/** Several times what a guess takes over all the plans, so that a short budget is kept on a slow core too. */
const MS_PER_GUESS = 1;
/** How many rows of help a guess may overlook, as rivals bluff and take what the dice give. */
const DOUBT_ROWS = 4;

interface Plan {
  action: OstrichAction;
  race: Race;
}

function guessPrediction(conduct: Conduct, random: Random): Prediction {
  const liking = perOstrich((ostrich) => favour(conduct, ostrich) + random.float() * DOUBT_ROWS);
  const order = OSTRICHES.toSorted((a, b) => liking[b] - liking[a]);
  return { podium: order.slice(0, PODIUM_PLACES), straggler: order.at(-1) as Ostrich };
}

/** Every plan meets the same guesses, so that luck does not choose between them. */
function bestPlan(plans: readonly Plan[], situation: Situation, random: Random): Plan | undefined {
  if (plans.length < 2) return plans[0];
  const { conduct, prediction, seat, options, budgetMs } = situation;
  const table = { seat, redDice: options.redDice, doubling: options.doubling };
  const length = Math.min(MAX_GUESSES, Math.ceil(budgetMs / MS_PER_GUESS));
  const guesses: Guess[] = Array.from({ length }, () => ({
    predictions: conduct.map((seen, owner) => (owner === seat ? prediction : guessPrediction(seen, random))),
    diceSeed: random.int(2 ** 30),
  }));
  const worths = plans.map(({ race }) => guesses.reduce((sum, guess) => sum + playOut(race, guess, table), 0));
  return plans[worths.indexOf(Math.max(...worths))];
}

/** Where an ostrich would stand after an average reroll for it: a third of the other dice come good. */
function raceAfterReroll(race: Race, dice: Dice, ostrich: Ostrich): Race {
  const kept = countRed(dice, ostrich) + countRed(dice, SIX);
  const left = distanceLeft(race, ostrich) - Math.round(kept + (dice.red.length - kept) / 3);
  return moveTo(race, ostrich, left <= 0 ? 'finish' : { row: rowCount(race.track) - left, lane: 1 });
}

function rerollPlans({ race, dice }: Situation): Plan[] {
  if (dice.black.rerolled || dice.red.some(({ rerolled }) => rerolled)) return [];
  return OSTRICHES.filter((ostrich) => canRun(race, ostrich)).flatMap((ostrich) => {
    const action = rerollFor(dice, ostrich);
    return action ? [{ action, race: raceAfterReroll(race, dice, ostrich) }] : [];
  });
}

/** Each ostrich's longest move, and its longest that stops short of home. */
function movePlans({ race, dice }: Situation): Plan[] {
  return OSTRICHES.flatMap((ostrich) => {
    const moves = movesLongestFirst(race, dice, ostrich);
    return moves.slice(0, moves[0]?.to === 'finish' ? 2 : 1);
  }).map((move) => ({ action: moveAction(move), race: moveTo(race, move.ostrich, move.to) }));
}

export const expertBot = rollingBot((situation, random) => {
  const { race, dice } = situation;
  const blackDiePlans = blackDieTargets(race, dice).map((ostrich) => ({
    action: blackDieAction(race, ostrich),
    race: scareOrCalm(race, ostrich),
  }));
  const plans = [...movePlans(situation), ...rerollPlans(situation), ...blackDiePlans, { action: PASS, race }];
  const { action } = bestPlan(plans, situation, random) ?? { action: PASS };
  // Unless the black die is to be used as it lies, rerolling it costs nothing.
  const isFinal = action.type === 'move' || action.type === 'pass';
  return isFinal && !dice.black.rerolled ? REROLL_BLACK : action;
});
