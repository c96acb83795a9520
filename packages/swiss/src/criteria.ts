import { type Contender, deniedOf, Strength } from './contenders';

/** Two players, the higher first. A null in the second place is the bye. */
export type Pair = [higher: Contender, lower: Contender | null];

/** Something to keep low. It is summed over a round's pairs, and the sum stays under `2 ** bits`. */
export interface Criterion {
  bits: number;
  costOf(...pair: Pair): bigint | number | boolean;
}

export interface Bracket {
  /** Everyone still unpaired, in rank order. Those above `score` are its movers, and those on it its residents. */
  field: readonly Contender[];
  score: number;
}

/** One cost, in which no amount of a later criterion outweighs the least of an earlier one. */
export function inOrder(criteria: readonly Criterion[]): (...pair: Pair) => bigint {
  let bits = 0;
  const placed = criteria.toReversed().map((criterion) => {
    bits += criterion.bits;
    return { costOf: criterion.costOf, shift: BigInt(bits - criterion.bits) };
  });
  return (higher, lower) => {
    let total = 0n;
    for (const { costOf, shift } of placed) {
      const cost = costOf(higher, lower);
      if (cost) total += BigInt(cost) << shift;
    }
    return total;
  };
}

export function bitsFor(most: number): number {
  return 32 - Math.clz32(most);
}

/** The quality criteria of the handbook's C.04.3, C5 to C21. `isByeBracket`: its one leftover player gets the bye. */
export function qualityCriteria({ field, score }: Bracket, isByeBracket: boolean): Criterion[] {
  const nextScore = field.find((player) => player.score < score)?.score ?? score;
  const scores = [...new Set(field.map((player) => player.score))].filter((other) => other >= nextScore).reverse();
  const countBits = bitsFor(field.length);

  type Pick = (...pair: Pair) => Contender | null | false;
  const count = (pick: Pick): Criterion => ({ bits: countBits, costOf: (higher, lower) => !!pick(higher, lower) });
  const highestScoreFirst = (pick: Pick): Criterion => ({
    bits: countBits * scores.length,
    costOf(higher, lower) {
      const player = pick(higher, lower);
      return player ? 1n << BigInt(countBits * scores.indexOf(player.score)) : 0;
    },
  });

  const leaving =
    (floor: number): Pick =>
    (higher, lower) =>
      higher.score >= floor && (!lower || lower.score < floor) && higher;
  const [movingDown, movingFurther] = [leaving(score), leaving(nextScore)];
  const denied = (test: (player: Contender) => boolean): Criterion =>
    count((higher, lower) => {
      const player = lower?.score === score && deniedOf(higher, lower);
      return player && test(player) && player;
    });
  const downAgain =
    (ago: number, who: 'resident' | 'mover'): Pick =>
    (higher, lower) =>
      higher.floats[ago] === 'down' && higher.score > score === (who === 'mover') && movingDown(higher, lower);
  /** Picks the mover, whose score is what makes the gap. */
  const upAgain =
    (ago: number): Pick =>
    (higher, lower) =>
      lower?.score === score && lower.floats[ago] === 'up' && higher.score > score && higher;
  const ofBye = (amount: (player: Contender) => number): Criterion => ({
    bits: bitsFor(Math.max(...field.map(amount))),
    costOf: (higher, lower) => !lower && amount(higher),
  });

  return [
    ofBye((player) => player.score * 2),
    count(movingDown),
    highestScoreFirst(movingDown),
    count(movingFurther),
    highestScoreFirst(movingFurther),
    ofBye((player) => (isByeBracket ? player.unplayed : 0)),
    denied(({ difference }) => Math.abs(difference) >= 2),
    denied(({ colours, wants }) => colours.length >= 2 && !colours.slice(0, 2).some((colour) => colour === wants)),
    denied(() => true),
    denied(({ strength }) => strength === Strength.strong),
    ...[0, 1].flatMap((ago) => [count(downAgain(ago, 'resident')), count(upAgain(ago))]),
    ...[0, 1].flatMap((ago) => [highestScoreFirst(downAgain(ago, 'mover')), highestScoreFirst(upAgain(ago))]),
  ];
}
