import { fastRandom, seedFrom } from '@ludoteca/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { closer, sprinter, steady } from '../bots/characters';
import { rummiRules as rules } from './rules';
import { positionOf } from './state';
import { advance, attempt, startMatch } from './testing';
import { isJoker, TILES, without } from './tiles';

const anyMatch = fc.record({
  seed: fc.nat(),
  seats: fc.integer({ min: 2, max: 4 }),
  options: fc.record({ format: fc.constantFrom('round', 'contest'), playOn: fc.boolean() }),
});

/** Every step of a match in which the characters play, and now and then run out of time. */
function* play({ seed, seats, options }) {
  const random = fastRandom(seed);
  let match = startMatch(seats, { seed: seedFrom(seed), options });
  while (match.standing.status === 'active') {
    yield match;
    const [seat] = rules.toAct(match.state);
    if (match.state.phase === 'scores' || random.int(12) === 0) {
      match = advance(match, { type: 'timeout', note: { valid: random.int(2) === 0 } }, match.state.deadline);
    } else {
      const table = random.pick([steady, sprinter, closer])(positionOf(match.state.round, seat));
      match = advance(match, { type: 'action', seat, action: table ? { type: 'play', table } : { type: 'draw' } });
    }
  }
  yield match;
}

const forAnyMatch = (numRuns, check) => fc.assert(fc.property(anyMatch, check), { seed: 6, numRuns });

test('all 106 tiles always exist exactly once', () => {
  expect(new Set(TILES).size).toBe(106);
  const box = TILES.toSorted().join();
  forAnyMatch(12, (setup) => {
    for (const { state } of play(setup)) {
      const { table, racks, pool } = state.round;
      expect([...table, ...racks, pool].flat().sort().join()).toBe(box);
    }
  });
});

test("every round's scores sum to zero", () => {
  forAnyMatch(12, (setup) => {
    const { results } = [...play(setup)].at(-1).state;
    expect(results.map(({ scores }) => scores.reduce((sum, score) => sum + score))).toEqual(
      Array(setup.options.format === 'contest' ? setup.seats : 1).fill(0),
    );
  });
});

test('a forged turn is refused with its reason', () => {
  const tried = new Set();
  forAnyMatch(6, (setup) => {
    const random = fastRandom(setup.seed);
    for (const match of play(setup)) {
      if (match.state.phase !== 'turn') continue;
      const [seat] = rules.toAct(match.state);
      const position = positionOf(match.state.round, seat);
      const honest = steady(position);
      if (!honest) continue;
      const onTable = position.table.flat();
      const adding = (tile) => honest.with(0, [...honest[0], tile]);
      const taking = (tile) => tile && honest.map((set) => without(set, [tile]));
      const forgeries = [
        ['unheld', 'not-your-tile', adding(random.pick(without(TILES, [...onTable, ...position.rack])))],
        ['twice', 'duplicate-tile', adding(random.pick(honest.flat()))],
        ['tile', 'tile-taken', taking(random.shuffle(onTable)[0])],
        ['joker', 'tile-taken', taking(onTable.find(isJoker))],
      ];
      for (const [kind, reason, table] of forgeries.filter(([, , table]) => table)) {
        tried.add(kind);
        for (const type of ['play', 'draw']) {
          expect(attempt(match, { type: 'action', seat, action: { type, table } }).refused).toBe(reason);
        }
      }
    }
  });
  expect(tried.size).toBe(4);
});
