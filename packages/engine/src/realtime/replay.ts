import type { EntryOf, MatchLog } from '../log';
import { isRefusal } from '../refusal';
import { advanceStanding, finish, openingStanding, type Standing } from '../standing';
import { TICKS_PER_SECOND } from './contract';
import { Run, type Snapshot } from './run';
import type { World } from './world';

/** Far more than the server writes at once; it keeps a forged file from asking for endless steps. */
const MAX_TICKS_PER_ENTRY = 60 * TICKS_PER_SECOND;

export interface RealtimeMatch {
  run: Run;
  standing: Standing;
}

/** Throws at an entry that the server could not have written. */
export function replayRealtimeMatch(world: World, log: MatchLog): RealtimeMatch {
  const steps = replayInSteps(world, log);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Yields after each entry, so that a server can do other work. `from` must be of a tick at which an entry ends. */
export function* replayInSteps(
  world: World,
  { header, entries }: MatchLog,
  from?: Snapshot,
): Generator<void, RealtimeMatch> {
  const run = new Run(world, from);
  const firstTick = run.tick;
  let standing = openingStanding(header);
  for (const entry of entries) {
    const next = advanceStanding(header, standing, entry);
    const place = `Entry ${standing.seq + 1} (${entry.type})`;
    if (isRefusal(next)) throw new Error(`${place} is refused: ${next.detail}`);
    standing = next;
    if (entry.type === 'takeover' && entry.placed && !from) {
      if (!world.rules.isPlaced?.(run.state, entry.seat, world.assets))
        throw new Error(`${place} places a seat early.`);
    }
    if (entry.type !== 'inputs' || entry.until < firstTick) continue;
    if (!from || entry.until > firstTick) {
      if (!fits(run, entry)) throw new Error(`${place} holds inputs that are out of order or out of range.`);
      run.play(entry.changes, entry.until);
    }
    const outcome = world.rules.outcome(run.state);
    if (outcome) standing = finish(standing, outcome);
    yield;
  }
  return { run, standing };
}

function fits({ tick, inputs, world }: Run, { changes, until }: EntryOf<'inputs'>): boolean {
  if (until < tick || until > tick + MAX_TICKS_PER_ENTRY || changes.length % 3 !== 0) return false;
  return changes.every((value, index) => {
    if (index % 3 === 0) return value >= (changes[index - 3] ?? tick) && value < until;
    return value < (index % 3 === 1 ? inputs.length : 2 ** world.rules.inputBits);
  });
}
