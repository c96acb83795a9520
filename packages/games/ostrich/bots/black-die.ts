import { blackDieTargets } from '../rules/movement';
import { canRun, distanceLeft, OSTRICHES, type Ostrich } from '../rules/race';
import { blackDieAction, favour, REROLL_BLACK, rollingBot, type Situation } from './choices';
import { runInOrder } from './prediction';

/** An ostrich this near home may well finish in one move. */
const THREAT_ROWS = 5;

/** The ostriches to scare or calm, most urgent first. */
function aims({ race, prediction, conduct, seat, options }: Situation): Ostrich[] {
  const due = prediction.podium.find((ostrich) => !race.podium.includes(ostrich));
  const isThreat = (ostrich: Ostrich) =>
    canRun(race, ostrich) &&
    !prediction.podium.includes(ostrich) &&
    distanceLeft(race, ostrich) <= THREAT_ROWS &&
    conduct.some((rival, rivalSeat) => rivalSeat !== seat && favour(rival, ostrich) > 0);
  return [
    ...(options.doubling === 'scared' && canRun(race, prediction.straggler) ? [prediction.straggler] : []),
    ...OSTRICHES.filter(isThreat),
    ...(due && race.scared.includes(due) ? [due] : []),
  ];
}

export const blackDieBot = rollingBot((situation) => {
  const { race, dice } = situation;
  const wanted = aims(situation);
  const target = wanted.find((ostrich) => blackDieTargets(race, dice).includes(ostrich));
  if (target) return blackDieAction(race, target);
  return wanted.length > 0 && !dice.black.rerolled ? REROLL_BLACK : runInOrder(situation);
});
