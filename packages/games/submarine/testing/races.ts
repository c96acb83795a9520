import { fastRandom, type Input, Run, type World } from '@ludoteca/engine';
import { bots } from '../bots';
import { rules } from '../rules';
import { buildCourse } from '../rules/course/build';
import type { CoursePlan, Piece } from '../rules/course/format';
import { checkpoint, sea } from '../rules/course/pieces';
import { type CourseId, courseOf } from '../rules/courses';
import { READY } from '../rules/input';
import { craftOf, type Loadout } from '../rules/loadout';
import type { RaceAssets, RaceState } from '../rules/state';

export type Race = Run<RaceState, RaceAssets>;
export type BotId = keyof typeof bots;

interface Entry {
  seats?: number;
  seed?: number;
  loadout?: Loadout;
}

/** A race at its briefing, on one of the game's courses or on a plan of the test's own. */
export function raceOn(where: CourseId | CoursePlan, { seats = 1, seed = 1, loadout }: Entry = {}): Race {
  const course = typeof where === 'string' ? courseOf(where) : buildCourse(where);
  const options = { course: typeof where === 'string' ? where : 'harbour', upgrades: true };
  const occupants = Array.from({ length: seats }, () => ({ bot: null, loadout }));
  const world: World<RaceState, RaceAssets> = {
    rules,
    seed,
    setup: { options, seats: occupants, rated: false, sharedDevice: false, packs: [] },
    assets: { crafts: occupants.map((_, seat) => craftOf(loadout, seat, true)), courseOf: () => course },
  };
  return new Run(world);
}

/** Open water 3,000 pixels long and 1,000 deep, with a finish line at 2,600 unless `pieces` has checkpoints. */
export function pool(pieces: readonly Piece[] = [], changes: Partial<CoursePlan> = {}): CoursePlan {
  const finish = pieces.some(({ piece }) => piece === 'checkpoint') ? [] : [checkpoint([2600, 400], 0)];
  return {
    goal: { type: 'race', laps: 1 },
    difficulty: 1,
    prize: 30,
    limitSeconds: 300,
    width: 3000,
    depth: 1200,
    scenery: 'harbour',
    darkAt: 2000,
    start: [400, 400],
    pieces: [sea([0, 1000], [3000, 1000]), ...pieces, ...finish],
    ...changes,
  };
}

/** Holds an input for each seat, for a number of ticks or until something is so. */
export function hold(race: Race, inputs: readonly Input[], until: number | ((state: RaceState) => boolean)): Race {
  const from = race.tick;
  race.inputs.forEach((_, seat) => {
    race.inputs[seat] = inputs[seat] ?? 0;
  });
  while (typeof until === 'number' ? race.tick < from + until : !until(race.state)) {
    if (race.state.phase === 'over' && typeof until !== 'number') throw new Error('The race ended first');
    race.step();
  }
  return race;
}

export function started(race: Race): Race {
  const everyone = race.inputs.map(() => READY);
  return hold(race, everyone, ({ phase }) => phase === 'racing');
}

/** Lets bots play to the end, and gives their inputs as a log's triples of tick, seat and input. */
export function playBots(race: Race, ids: readonly BotId[], seed = 1): number[] {
  const pilots = ids.map((id, seat) => bots[id].start(seat, race.world.assets, fastRandom(seed * 8 + seat)));
  const changes: number[] = [];
  while (!rules.outcome(race.state)) {
    pilots.forEach((pilot, seat) => {
      const input = pilot.input(race.state);
      if (input !== race.inputs[seat]) changes.push(race.tick, seat, input);
      race.inputs[seat] = input;
    });
    race.step();
  }
  return changes;
}
