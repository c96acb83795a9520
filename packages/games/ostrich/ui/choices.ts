import type { Dice } from '../rules/dice';
import { blackDieTargets, type Move, movesOf } from '../rules/movement';
import { OSTRICHES, type Ostrich, type Race } from '../rules/race';

/** What the dice allow with one ostrich. */
export interface Choice {
  ostrich: Ostrich;
  moves: readonly Move[];
  blackDie: 'scare' | 'calm' | null;
}

export function choicesOf(race: Race, dice: Dice): Choice[] {
  const targets = blackDieTargets(race, dice);
  return OSTRICHES.map((ostrich): Choice => {
    const effect = race.scared.includes(ostrich) ? 'calm' : 'scare';
    return { ostrich, moves: movesOf(race, dice, ostrich), blackDie: targets.includes(ostrich) ? effect : null };
  }).filter(({ moves, blackDie }) => moves.length > 0 || blackDie);
}
