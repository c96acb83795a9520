import { checksumOf, mix, type RealtimeGame, type RealtimeRules, refuse } from '@ludoteca/engine';
import * as z from 'zod';
import { CIRCUITS, type CourseId, courseOf, DIVES, isDive } from './courses';
import { GOODS } from './craft';
import { INPUT_BITS } from './input';
import { craftOf, freezeLoadout } from './loadout';
import { placesOf } from './progress';
import { achievementsOf, RECORD_BOARDS, TALLIES } from './rewards';
import { cloneRace, openRace, type RaceAssets, type RaceState } from './state';
import { stepRace } from './step';

const optionsSchema = z.strictObject({
  course: z.enum(['random', ...CIRCUITS, ...DIVES]).default('random'),
  upgrades: z.boolean().default(true),
});
export type Options = z.infer<typeof optionsSchema>;

function pickCourse({ course }: Options, seed: number): CourseId {
  return course === 'random' ? (CIRCUITS[mix(seed) % CIRCUITS.length] ?? CIRCUITS[0]) : course;
}

export const rules: RealtimeRules<RaceState, Options, unknown, RaceAssets> = {
  options: optionsSchema,
  inputBits: INPUT_BITS,
  inputNames: ['left', 'right', 'up', 'down', 'ready'],
  ticksPerFrame: 3,
  inputDelay: 0,
  load: ({ seats, options }) => ({
    crafts: seats.map(({ loadout }, seat) => craftOf(loadout, seat, options.upgrades)),
    courseOf,
  }),
  setUp: ({ options, seats }, assets, seed) =>
    openRace(pickCourse(options, seed), assets, seats.filter(({ bot }) => !bot).length, seed),
  step: stepRace,
  clone: cloneRace,
  checksum: checksumOf,
  outcome: ({ phase, reason, submarines }) =>
    phase === 'over' && reason ? { reason, ranks: placesOf(submarines) } : null,
  isPlaced: ({ reason, submarines }, seat) => reason !== null || submarines[seat]?.status !== 'racing',
  isRace: true,
  achievements: achievementsOf,
};

export default {
  id: 'submarine',
  kind: 'realtime',
  seats: { min: 1, max: 8 },
  modes: [
    { id: 'stock', seats: { min: 2, max: 8 }, options: { course: 'random', upgrades: false }, rated: true },
    { id: 'open', seats: { min: 2, max: 8 }, options: { course: 'random', upgrades: true }, rated: false },
  ],
  defaultBot: 'pilot',
  // A lone diver always ranks first, even as a wreck, so all points come from `achievements`.
  rewards: { won: 0, drawn: 0, lost: 0 },
  tallies: TALLIES,
  recordBoards: RECORD_BOARDS,
  goods: GOODS,
  loadout: (holdings, options) => freezeLoadout(holdings, optionsSchema.parse(options).upgrades),
  checkSetup(options, seatCount) {
    const { course } = optionsSchema.parse(options);
    const crowded = course !== 'random' && isDive(course) && seatCount > 1;
    return crowded
      ? refuse('expedition-for-one', 'An expedition is for one player. Pick a circuit to race with others.')
      : null;
  },
  versions: [rules],
} satisfies RealtimeGame;
