import { rowCount, type Square, type Track } from './track';

export const OSTRICHES = [1, 2, 3, 4, 5] as const;
export type Ostrich = (typeof OSTRICHES)[number];
export const PODIUM_PLACES = 3;

export type Position = 'nest' | Square | 'finish';

/** The board, all of which is public. */
export interface Race {
  track: Track;
  positions: Readonly<Record<Ostrich, Position>>;
  scared: readonly Ostrich[];
  /** First place first. */
  podium: readonly Ostrich[];
}

export function perOstrich<T>(value: (ostrich: Ostrich) => T): Record<Ostrich, T> {
  return { 1: value(1), 2: value(2), 3: value(3), 4: value(4), 5: value(5) };
}

export function newRace(track: Track): Race {
  return { track, positions: perOstrich<Position>(() => 'nest'), scared: [], podium: [] };
}

export function samePosition(a: Position, b: Position): boolean {
  return typeof a === 'string' || typeof b === 'string' ? a === b : a.row === b.row && a.lane === b.lane;
}

/** The rows between a position and home. */
export function distanceFrom(track: Track, position: Position): number {
  if (position === 'finish') return 0;
  return rowCount(track) - (position === 'nest' ? -1 : position.row);
}

export const distanceLeft = (race: Race, ostrich: Ostrich): number => distanceFrom(race.track, race.positions[ostrich]);

export const racing = (race: Race): Ostrich[] => OSTRICHES.filter((ostrich) => !race.podium.includes(ostrich));

export const canRun = (race: Race, ostrich: Ostrich): boolean =>
  !race.podium.includes(ostrich) && !race.scared.includes(ostrich);

export const isOver = (race: Race): boolean => race.podium.length === PODIUM_PLACES;

export function moveTo(race: Race, ostrich: Ostrich, to: Position): Race {
  const podium = to === 'finish' ? [...race.podium, ostrich] : race.podium;
  return { ...race, positions: { ...race.positions, [ostrich]: to }, podium };
}

export function scareOrCalm(race: Race, ostrich: Ostrich): Race {
  const others = race.scared.filter((other) => other !== ostrich);
  return { ...race, scared: race.scared.includes(ostrich) ? others : [...others, ostrich] };
}

export function fillPodiumByDistance(race: Race): Race {
  const nearest = racing(race).sort((a, b) => distanceLeft(race, a) - distanceLeft(race, b) || a - b);
  return { ...race, podium: [...race.podium, ...nearest].slice(0, PODIUM_PLACES) };
}
