import type { OstrichAction } from '../rules';
import { canRun, OSTRICHES, type Ostrich } from '../rules/race';
import { moveAction, movesLongestFirst, PASS, rerollFor, rollingBot, type Situation } from './choices';

/** The ostriches worth running, most wanted first. With none of its three to run, it keeps the race going. */
export function runners({ race, prediction }: Situation): Ostrich[] {
  const wanted = prediction.podium.filter((ostrich) => canRun(race, ostrich));
  if (wanted.length > 0) return wanted;
  return OSTRICHES.filter((ostrich) => canRun(race, ostrich) && ostrich !== prediction.straggler);
}

/** Rerolls for the next ostrich due home and runs it. Those due later may run, but not finish. */
export function runInOrder(situation: Situation): OstrichAction {
  const { race, dice } = situation;
  const [next, ...later] = runners(situation);
  if (!next) return PASS;
  const [best] = movesLongestFirst(race, dice, next);
  const reroll = best?.to === 'finish' ? undefined : rerollFor(dice, next);
  if (reroll) return reroll;
  const move =
    best ?? later.flatMap((ostrich) => movesLongestFirst(race, dice, ostrich)).find(({ to }) => to !== 'finish');
  return move ? moveAction(move) : PASS;
}

export const predictionBot = rollingBot(runInOrder);
