// Among equally good pairings, the rules take the first that their procedure would come to. These criteria make that
// one the cheapest, so that no candidate has to be tried.
import type { Contender } from './contenders';
import { bitsFor, type Criterion } from './criteria';

/** The highest movers are the ones paired, and each in turn gets the highest resident. */
export function moverPrecedence(movers: readonly Contender[], residents: readonly Contender[]): Criterion[] {
  const [moverPlaces, residentPlaces] = [placesIn(movers.toReversed()), placesIn(residents)];
  return [
    {
      bits: movers.length,
      costOf(higher, lower) {
        const place = moverPlaces.get(higher);
        return place !== undefined && !(lower && residentPlaces.has(lower)) && 1n << BigInt(place);
      },
    },
    transposition(movers, residents),
  ];
}

/**
 * The least exchange between the top half, of `pairs` players, and the rest. Whatever the pairs, the least exchange
 * that gives them is the one that leaves the higher player of each in the top half.
 */
export function exchangePrecedence(remainder: readonly Contender[], pairs: number): Criterion[] {
  const places = placesIn(remainder);
  const { length } = remainder;
  const ofTopPlayer = (bits: number, costAt: (place: number) => bigint | number | boolean): Criterion => ({
    bits,
    costOf(higher, lower) {
      const place = places.get(higher);
      return place !== undefined && lower !== null && places.has(lower) && costAt(place);
    },
  });
  const rest = length - pairs;
  return [
    ofTopPlayer(bitsFor(length), (place) => place >= pairs),
    ofTopPlayer(bitsFor(length * length), (place) => place),
    ofTopPlayer(pairs, (place) => place < pairs && 1n << BigInt(place)),
    ofTopPlayer(
      rest + bitsFor(length),
      (place) => place >= pairs && (1n << BigInt(rest)) - (1n << BigInt(length - 1 - place)),
    ),
  ];
}

/** Each of `top` in turn gets the earliest of `bottom`. */
export function transposition(top: readonly Contender[], bottom: readonly Contender[]): Criterion {
  const [digits, values] = [placesIn(top.toReversed()), placesIn(bottom)];
  const digitBits = bitsFor(bottom.length);
  return {
    bits: digitBits * top.length,
    costOf(higher, lower) {
      const [digit, value] = [digits.get(higher), lower && values.get(lower)];
      return digit !== undefined && !!value && BigInt(value) << BigInt(digit * digitBits);
    },
  };
}

function placesIn(players: readonly Contender[]): Map<Contender, number> {
  return new Map(players.map((player, place) => [player, place]));
}
