import { mix, type Seat } from '@ludoteca/engine';
import { distanceLeft, OSTRICHES, type Ostrich, PODIUM_PLACES, perOstrich, type Race } from '../rules/race';
import { type Doubling, type Prediction, scoreOf } from '../rules/score';
import { rowCount } from '../rules/track';

// A race played out on distances alone, without lanes, rocks or hops, so that hundreds fit in a millisecond or two.

/** One guess at all that a seat cannot see. */
export interface Guess {
  predictions: readonly Prediction[];
  diceSeed: number;
}

export interface Table {
  seat: Seat;
  redDice: number;
  doubling: Doubling;
}

const MAX_TURNS = 60;
/** In two throws, a die shows a given number or a six 5 times in 9: about 18 in 32, which takes five bits. */
const HITS_IN_32 = 18;
const BITS_PER_DIE = 5;
/** Breaks ties between choices that win equally often, in favour of the wider lead. */
const WORTH_PER_POINT = 0.02;

const hits = (bits: number, die: number): boolean => ((bits >>> (die * BITS_PER_DIE)) & 31) < HITS_IN_32;

function stepsThrown(bits: number, redDice: number): number {
  let steps = 0;
  for (let die = 0; die < redDice; die++) if (hits(bits, die)) steps++;
  return steps;
}

/** What the race is worth to the seat that has just played: about 1 for a win, and 0 for a loss. */
export function playOut(race: Race, { predictions, diceSeed }: Guess, { seat, redDice, doubling }: Table): number {
  const left = perOstrich((ostrich) => distanceLeft(race, ostrich));
  const scared = perOstrich((ostrich) => race.scared.includes(ostrich));
  const podium = [...race.podium];
  const isFree = (ostrich: Ostrich) => left[ostrich] > 0 && !scared[ostrich];
  const isRacing = (ostrich: Ostrich) => left[ostrich] > 0;

  for (let turn = 1; turn <= MAX_TURNS && podium.length < PODIUM_PLACES; turn++) {
    const own = predictions[(seat + turn) % predictions.length];
    if (!own) break;
    const bits = mix(diceSeed + turn);
    if (hits(mix(bits), 0)) {
      const due = own.podium.find(isRacing);
      const stuck = due && scared[due] ? due : undefined;
      const target = doubling === 'scared' && isFree(own.straggler) ? own.straggler : stuck;
      if (target) {
        scared[target] = !scared[target];
        continue;
      }
    }
    const runner = own.podium.find(isFree) ?? OSTRICHES.find((ostrich) => ostrich !== own.straggler && isFree(ostrich));
    if (!runner) continue;
    left[runner] -= stepsThrown(bits, redDice);
    if (left[runner] <= 0) podium.push(runner);
  }

  const behind = OSTRICHES.filter(isRacing).sort((a, b) => left[a] - left[b]);
  const end: Race = {
    track: race.track,
    positions: perOstrich((ostrich) => ({ row: rowCount(race.track) - left[ostrich], lane: 0 })),
    scared: behind.filter((ostrich) => scared[ostrich]),
    podium: [...podium, ...behind].slice(0, PODIUM_PLACES),
  };
  const totals = predictions.map((prediction) => scoreOf(prediction, end, doubling).total);
  const lead = (totals[seat] ?? 0) - Math.max(...totals.toSpliced(seat, 1));
  return (Math.sign(lead) + 1) / 2 + lead * WORTH_PER_POINT;
}
