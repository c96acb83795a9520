import { canonicalJson } from '../canonical-json';
import type { Game } from '../game';
import { checkSetup, createHeader } from '../header';
import type { Header, PackRef } from '../log';
import type { Outcome } from '../outcome';
import { seedFrom } from '../random';
import { isRefusal } from '../refusal';

/** Suits any test runner: `test.each(checks)('$name', ({ run }) => run())`. */
export interface Check {
  name: string;
  /** Throws when the game breaks the contract. */
  run(): void | Promise<void>;
}

export interface Scenario {
  seats: number;
  options?: unknown;
  packs?: PackRef[];
}

export function ensure(holds: boolean, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

export function ensureEqual(actual: unknown, expected: unknown, fault: string): void {
  ensure(canonicalJson(actual) === canonicalJson(expected), fault);
}

export function roundTrip<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

export function headersFor(game: Game, scenarios: readonly Scenario[], matchesEach: number): Header[] {
  ensure(scenarios.length * matchesEach > 0, 'The harness names no match to play');
  return scenarios.flatMap(({ seats, options, packs = [] }, index) =>
    Array.from({ length: matchesEach }, (_, match) =>
      createHeader(game, {
        options,
        packs,
        seed: seedFrom(index * matchesEach + match),
        seats: Array.from({ length: seats }, (_, seat) => ({ type: 'user', userId: `user-${seat}` })),
      }),
    ),
  );
}

export function ensureOutcome(outcome: Outcome | null | undefined, header: Header): void {
  ensure(!!outcome, `A match with seed ${header.seed} did not end`);
  ensure(outcome.ranks.length === header.seats.length, 'The outcome must rank every seat');
  ensure(Math.min(...outcome.ranks) === 1, 'The best rank must be 1');
}

export function declarationCheck(game: Game): Check {
  return {
    name: 'the default options and every queue mode can be played',
    run() {
      const setups = game.modes.flatMap(({ id, options, seats }) =>
        [seats.min, seats.max].map((count) => ({ id, options, count })),
      );
      for (const { id, options, count } of [...setups, { id: 'default', options: {}, count: game.seats.max }]) {
        const checked = checkSetup(game, options, count);
        if (isRefusal(checked)) throw new Error(`${id}: ${checked.detail}`);
        ensureEqual(
          checkSetup(game, roundTrip(checked.options), count),
          checked,
          `${id}: options change when parsed twice`,
        );
      }
    },
  };
}
