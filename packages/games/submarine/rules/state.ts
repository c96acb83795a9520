import { fastRandom, TICKS_PER_SECOND } from '@ludoteca/engine';
import { type Point, UNIT } from './arithmetic';
import type { Course } from './course/build';
import type { CoursePlan } from './course/format';
import type { CourseId } from './courses';
import type { Craft } from './loadout';

export const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;
/** Nobody keeps the others waiting for longer than this. */
export const BRIEFING_TICKS = 20 * TICKS_PER_SECOND;
/** Bots do not mind waiting while a child reads. */
const SOLO_BRIEFING_TICKS = 180 * TICKS_PER_SECOND;
export const GRACE_TICKS = 40 * TICKS_PER_SECOND;
/** Submarines glide on for this long once the result is settled. */
export const GLIDE_TICKS = TICKS_PER_SECOND;

export type Phase = 'briefing' | 'countdown' | 'racing' | 'gliding' | 'over';
export type Reason = 'finished' | 'last-afloat' | 'wrecked' | 'time-up' | 'expedition-complete';

/** Its arrays are replaced and never changed, so a shallow copy is a whole snapshot. */
export interface Submarine extends Point {
  vx: number;
  vy: number;
  facing: 1 | -1;
  ready: boolean;
  status: 'racing' | 'finished' | 'wrecked';
  hull: number;
  /** In ticks. */
  oxygen: number;
  /** The race time at each checkpoint passed, in milliseconds. An expedition has one: its end. */
  splits: readonly number[];
  /** Pixels by water to the next checkpoint. */
  toGo: number;
  /** The coins taken, by index. Each racer has a set of their own to collect. */
  coins: readonly number[];
  /** How many of those coins are safe. On an expedition, the rest are still in the hold. */
  banked: number;
  /** The beacons lit, by index. */
  beacons: readonly number[];
  /** The last blow: its tick, and the hull that it cost. */
  blowTick: number;
  blowDamage: number;
  wreckTick: number;
}

export interface RaceState {
  course: CourseId;
  tick: number;
  phase: Phase;
  /** The tick at which this phase ends, if nothing ends it sooner. */
  deadline: number;
  /** The tick at which the clock starts, or 0 until the countdown. */
  startTick: number;
  reason: Reason | null;
  submarines: Submarine[];
}

export interface RaceAssets {
  crafts: readonly Craft[];
  /** The seed may pick the course, so the state names it. */
  courseOf(id: CourseId): Course;
}

/** Two columns of four, the middle rows first. In pixels from the plan's `start`. */
const GRID = [0, -84].flatMap((x) => [-34, 34, -102, 102].map((y) => ({ x, y })));

export function gridSlots({ start: [x, y] }: CoursePlan, count: number): Point[] {
  return GRID.slice(0, count).map((slot) => ({ x: (x + slot.x) * UNIT, y: (y + slot.y) * UNIT }));
}

export function openRace(course: CourseId, { crafts, courseOf }: RaceAssets, people: number, seed: number): RaceState {
  const slots = fastRandom(seed).shuffle(gridSlots(courseOf(course).plan, crafts.length));
  return {
    course,
    tick: 0,
    phase: 'briefing',
    deadline: people > 1 ? BRIEFING_TICKS : SOLO_BRIEFING_TICKS,
    startTick: 0,
    reason: null,
    submarines: crafts.map(({ specs }, seat) => ({
      x: slots[seat]?.x ?? 0,
      y: slots[seat]?.y ?? 0,
      vx: 0,
      vy: 0,
      facing: 1,
      ready: false,
      status: 'racing',
      hull: specs.hull,
      oxygen: specs.oxygen,
      splits: [],
      toGo: 0,
      coins: [],
      banked: 0,
      beacons: [],
      blowTick: 0,
      blowDamage: 0,
      wreckTick: 0,
    })),
  };
}

export function isOnGrid({ phase }: Pick<RaceState, 'phase'>): boolean {
  return phase === 'briefing' || phase === 'countdown';
}

export function cloneRace(state: RaceState): RaceState {
  return { ...state, submarines: state.submarines.map((submarine) => ({ ...submarine })) };
}

/** Rounded down to a whole millisecond. */
export function ticksToMs(ticks: number): number {
  return Math.floor((ticks * 1000) / TICKS_PER_SECOND);
}
