import { checksumOf, mix, type RealtimeGame, type RealtimeRules, rankByScore, TICK_MS } from '@ludoteca/engine';
import * as z from 'zod';

// Dots push themselves along a line. When time is up, the one furthest to the right wins.

export const LEFT = 1;
export const RIGHT = 2;

const options = z.strictObject({
  ticks: z.int().min(1).max(216_000).default(180),
  /** The tick at which the rules throw, to test what the platform does about it. */
  faultAt: z.int().optional(),
  /** A dot that gets this far has finished, and stays there. */
  line: z.int().optional(),
});
type Options = z.infer<typeof options>;

export interface DotsState {
  tick: number;
  lastTick: number;
  dots: { x: number; speed: number; push: number }[];
}

const isHome = (dot?: { x: number }, line = Number.POSITIVE_INFINITY): boolean => dot !== undefined && dot.x >= line;

const rules: RealtimeRules<DotsState, Options, { push: number }, Options> = {
  options,
  inputBits: 2,
  ticksPerFrame: 3,
  inputDelay: 0,
  load: ({ options }) => options,
  setUp: ({ seats, options }, _, seed) => ({
    tick: 0,
    lastTick: options.ticks,
    dots: seats.map(({ loadout }, seat) => ({ x: mix(seed + seat) % 8, speed: 0, push: loadout?.push ?? 16 })),
  }),
  step(state, inputs, { faultAt, line }) {
    if (state.tick === faultAt) throw new Error('A deliberate fault in a tick');
    if (state.tick === state.lastTick) return;
    state.tick++;
    state.dots.forEach((dot, seat) => {
      if (isHome(dot, line)) return;
      const input = inputs[seat] ?? 0;
      dot.speed += (input & RIGHT ? dot.push : 0) - (input & LEFT ? dot.push : 0) - Math.trunc(dot.speed / 8);
      dot.x += dot.speed;
    });
  },
  clone: (state) => ({ ...state, dots: state.dots.map((dot) => ({ ...dot })) }),
  checksum: checksumOf,
  outcome: ({ tick, lastTick, dots }) =>
    tick === lastTick ? { reason: 'time', ranks: rankByScore(dots.map((dot) => dot.x)) } : null,
  isPlaced: ({ dots }, seat, { line }) => isHome(dots[seat], line),
  isRace: true,
  achievements: ({ tick, lastTick, dots }) =>
    dots.map(() => (tick === lastTick ? { records: { length: Math.round(tick * TICK_MS) } } : {})),
};

export default {
  id: 'dots',
  kind: 'realtime',
  seats: { min: 1, max: 8 },
  modes: [{ id: 'dash', seats: { min: 2, max: 4 }, options: {}, rated: true }],
  defaultBot: 'runner',
  rewards: { won: 10, drawn: 5, lost: 1 },
  recordBoards: ['length'],
  goods: [{ id: 'push', prices: [10, 20] }],
  loadout: ({ goods }) => ({ push: 16 + (goods.push ?? 0) }),
  versions: [rules],
} satisfies RealtimeGame;
