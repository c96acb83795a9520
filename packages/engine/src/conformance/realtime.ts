import type { RealtimeGame } from '../game';
import type { Header } from '../log';
import { fastRandom, type Random } from '../random';
import { type ReadPack, TICKS_PER_SECOND } from '../realtime/contract';
import { Run } from '../realtime/run';
import { loadWorld, type World } from '../realtime/world';
import {
  type Check,
  declarationCheck,
  ensure,
  ensureEqual,
  ensureOutcome,
  headersFor,
  roundTrip,
  type Scenario,
} from './check';

export interface RealtimeHarness {
  scenarios: readonly Scenario[];
  /** Matches per scenario; 2 by default. */
  matches?: number;
  readPack?: ReadPack;
}

interface Played {
  header: Header;
  world: World;
  changes: number[];
  run: Run;
}

const MAX_TICKS = 60 * 60 * TICKS_PER_SECOND;
/** The checks that redo work on every tick cover this much of each match. */
const CLOSE_LOOK_TICKS = 15 * TICKS_PER_SECOND;
const ROLLBACK_TICKS = 4;

export function realtimeConformance(game: RealtimeGame, harness: RealtimeHarness): Check[] {
  let cached: Promise<Played[]> | undefined;
  const played = () =>
    (cached ??= Promise.all(
      headersFor(game, harness.scenarios, harness.matches ?? 2).map(async (header, index) =>
        play(header, await loadWorld(game, header, harness.readPack), fastRandom(index)),
      ),
    ));
  const inEveryMatch = (name: string, check: (match: Played) => void | Promise<void>): Check => ({
    name,
    async run() {
      for (const match of await played()) await check(match);
    },
  });

  return [
    declarationCheck(game),
    inEveryMatch('any inputs end the match', ({ header, world, run }) => {
      ensureOutcome(world.rules.outcome(run.state), header);
    }),
    inEveryMatch('the same log gives the same state', async ({ header, changes, run }) => {
      const again = new Run(await loadWorld(game, roundTrip(header), harness.readPack));
      again.play(changes, run.tick);
      ensureEqual(again.state, run.state, 'A replay ended in another state');
    }),
    inEveryMatch('state is integers, and survives serialising at any tick', (match) => {
      alongside(match, (run, tick) => {
        const text = JSON.stringify(run.snapshot(), (key, value: unknown) => {
          ensure(typeof value !== 'number' || Number.isSafeInteger(value), `${key} is ${value} at tick ${tick}`);
          return value;
        });
        const revived = new Run(match.world, JSON.parse(text));
        revived.play(match.changes, tick);
        return revived;
      });
    }),
    inEveryMatch('rolling back on every tick matches a straight run', (match) => {
      const random = fastRandom(2);
      alongside(match, (run, tick) => {
        const guess = new Run(match.world, run.snapshot());
        guess.inputs.fill(random.int(2 ** match.world.rules.inputBits));
        for (let step = 0; step < ROLLBACK_TICKS; step++) guess.step();
        const restored = new Run(match.world, run.snapshot());
        restored.play(match.changes, tick);
        return restored;
      });
    }),
    inEveryMatch('the checksum follows the state', ({ world, run }) => {
      ensure(run.checksum() === run.checksum() >>> 0, 'A checksum must be 32 unsigned bits');
      ensure(run.checksum() !== new Run(world).checksum(), 'The first and last states have the same checksum');
    }),
  ];
}

function play(header: Header, world: World, random: Random): Played {
  const run = new Run(world);
  const changes: number[] = [];
  while (run.tick < MAX_TICKS && !world.rules.outcome(run.state)) {
    for (const seat of run.inputs.keys()) {
      if (random.int(10) > 0) continue;
      const input = random.int(2 ** world.rules.inputBits);
      run.inputs[seat] = input;
      changes.push(run.tick, seat, input);
    }
    run.step();
  }
  return { header, world, changes, run };
}

/** Checks a roundabout way of reaching each tick against a straight run. */
function alongside({ world, changes, run: whole }: Played, reach: (from: Run, tick: number) => Run): void {
  const straight = new Run(world);
  let other = new Run(world);
  for (let tick = 1; tick <= Math.min(whole.tick, CLOSE_LOOK_TICKS); tick++) {
    straight.play(changes, tick);
    other = reach(other, tick);
    ensure(other.checksum() === straight.checksum(), `The runs part at tick ${tick}`);
  }
  ensureEqual(other.state, straight.state, 'The states differ, though their checksums agree');
}
