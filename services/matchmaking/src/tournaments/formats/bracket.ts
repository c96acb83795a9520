import type { FormatSettings } from '@ludoteca/protocol';
import { hasBegun, NOBODY, type StoredPairing, type StoredTournament } from '../tournament';

/** Where one side of a pairing comes from. */
export type Source = { seed: number } | { take: 'winner' | 'loser'; of: Slot };

/** A pairing's place in a knockout, which follows from the number of players and the settings alone. */
export interface Slot extends Pick<StoredPairing, 'number' | 'round' | 'bracket'> {
  sources: Source[];
  /** The rank of one who goes out here. */
  place: number;
}

/** In an order in which each slot follows its sources. */
export function bracketOf(players: number, { thirdPlace, doubleElimination }: FormatSettings): Slot[] {
  const slots: Slot[] = [];
  const addRound = (bracket: Slot['bracket'], round: number, pairs: Source[][], place: number): Slot[] => {
    const added = pairs.map((sources, at) => ({ number: slots.length + at + 1, round, bracket, sources, place }));
    slots.push(...added);
    return added;
  };

  const main: Slot[][] = [];
  for (let sources: Source[] = seeding(players); sources.length > 1; sources = winners(main.at(-1))) {
    main.push(addRound('main', main.length + 1, inTwos(sources), sources.length / 2 + 1));
  }
  if (!doubleElimination) {
    if (thirdPlace && players >= 4) addRound('third-place', main.length, [losers(main.at(-2))], 4);
    return slots;
  }

  let [round, left, survivors] = [0, players, losers(main[0])];
  const addLosersRound = (pairs: Source[][]): void => {
    left -= pairs.filter((pair) => pair.every(isFilled)).length;
    survivors = winners(addRound('losers', ++round, pairs, left + 1));
  };
  main.forEach((upper, index) => {
    if (survivors.length > 1 && (index === 0 || survivors.length > upper.length)) addLosersRound(inTwos(survivors));
    if (index > 0) {
      // Dropping in from alternate ends puts off a second meeting.
      const dropping = index % 2 === 1 ? losers(upper).reverse() : losers(upper);
      addLosersRound(survivors.map((survivor, at) => [...dropping.slice(at, at + 1), survivor]));
    }
    for (const slot of upper) slot.place = left + 1;
  });
  addRound('final', main.length + 1, [[...winners(main.at(-1)), ...survivors]], 2);
  return slots;
}

/** Whether a pairing that it leads to has begun, however many forfeits and byes lie between. */
export function isBuiltOn({ entrants, settings, pairings }: StoredTournament, { number }: StoredPairing): boolean {
  const slots = bracketOf(entrants.length, settings);
  const reached = new Set([number]);
  for (const slot of slots)
    if (slot.sources.some((source) => 'of' in source && reached.has(source.of.number))) reached.add(slot.number);
  // A repeated final comes after the last slot.
  if (reached.has(slots.length)) reached.add(slots.length + 1);
  return pairings.some((later) => later.number > number && reached.has(later.number) && hasBegun(later));
}

/** The best seeds get the byes, and the best two can meet only in the final. */
function seeding(players: number): Source[] {
  let seeds = [1];
  while (seeds.length < players) seeds = seeds.flatMap((seed, _, { length }) => [seed, 2 * length + 1 - seed]);
  return seeds.map((seed) => ({ seed: seed <= players ? seed : NOBODY }));
}

/** Whether anyone would come from there if nobody withdrew. */
function isFilled(source: Source): boolean {
  if ('seed' in source) return source.seed !== NOBODY;
  return source.take === 'winner' ? source.of.sources.some(isFilled) : source.of.sources.every(isFilled);
}

function winners(slots: readonly Slot[] = []): Source[] {
  return slots.map((of) => ({ take: 'winner', of }));
}

function losers(slots: readonly Slot[] = []): Source[] {
  return slots.map((of) => ({ take: 'loser', of }));
}

function inTwos(sources: readonly Source[]): Source[][] {
  return Array.from({ length: sources.length / 2 }, (_, at) => sources.slice(2 * at, 2 * at + 2));
}
