import type { Random } from '@ludoteca/engine';
import { distanceLeft, OSTRICHES, type Ostrich, type Race, racing } from './race';

export interface Prediction {
  podium: readonly Ostrich[];
  straggler: Ostrich;
}

export const DOUBLINGS = ['scared', 'last'] as const;
export type Doubling = (typeof DOUBLINGS)[number];

export interface Score {
  /** The points for the predicted first, second and third. */
  places: number[];
  doubled: boolean;
  total: number;
}

const EXACT_POINTS = [5, 4, 3];
const ELSEWHERE_POINTS = 2;

export const PREDICTIONS: readonly Prediction[] = OSTRICHES.flatMap((first) =>
  besides(first).flatMap((second) =>
    besides(first, second).flatMap((third) =>
      besides(first, second, third).map((straggler) => ({ podium: [first, second, third], straggler })),
    ),
  ),
);

function besides(...taken: Ostrich[]): Ostrich[] {
  return OSTRICHES.filter((ostrich) => !taken.includes(ostrich));
}

export function dealPredictions(seatCount: number, random: Random): Prediction[] {
  return random.shuffle(PREDICTIONS).slice(0, seatCount);
}

/** Two ostriches level at the back are both last. */
function isLast(race: Race, ostrich: Ostrich): boolean {
  const field = racing(race);
  return field.includes(ostrich) && field.every((other) => distanceLeft(race, other) <= distanceLeft(race, ostrich));
}

export function scoreOf({ podium, straggler }: Prediction, race: Race, doubling: Doubling): Score {
  const places = podium.map((ostrich, place) => {
    if (race.podium[place] === ostrich) return EXACT_POINTS[place] ?? 0;
    return race.podium.includes(ostrich) ? ELSEWHERE_POINTS : 0;
  });
  const doubled = doubling === 'scared' ? race.scared.includes(straggler) : isLast(race, straggler);
  return { places, doubled, total: places.reduce((sum, points) => sum + points, 0) * (doubled ? 2 : 1) };
}
