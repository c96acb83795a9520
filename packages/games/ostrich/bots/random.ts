import type { OstrichAction } from '../rules';
import { rerollable } from '../rules/dice';
import { blackDieTargets, movesOf } from '../rules/movement';
import { OSTRICHES } from '../rules/race';
import { blackDieAction, moveAction, PASS, rollingBot } from './choices';

/** Draws among every move, every use of the black die, passing, and one reroll of random dice. */
export const randomBot = rollingBot(({ race, dice }, random) => {
  const actions: OstrichAction[] = [
    PASS,
    ...OSTRICHES.flatMap((ostrich) => movesOf(race, dice, ostrich)).map(moveAction),
    ...blackDieTargets(race, dice).map((ostrich) => blackDieAction(race, ostrich)),
  ];
  const fresh = rerollable(dice);
  const red = fresh.red.filter(() => random.int(2) === 0);
  const black = fresh.black && random.int(2) === 0;
  if (red.length > 0 || black) actions.push({ type: 'reroll', red, black });
  return random.pick(actions);
});
