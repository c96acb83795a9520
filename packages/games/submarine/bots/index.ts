import type { Input, RealtimeBot } from '@ludoteca/engine';
import { type Point, UNIT } from '../rules/arithmetic';
import type { Course } from '../rules/course/build';
import { clearanceAt } from '../rules/course/terrain';
import type { Specs } from '../rules/craft';
import { DOWN, LEFT, READY, RIGHT, UP } from '../rules/input';
import type { RaceAssets, RaceState, Submarine } from '../rules/state';
import { courseAhead } from './course-ahead';

interface Skill {
  /** The share of its top speed that it dares to use. */
  pace: number;
  /** How much of that it gives up for a right-angled bend. */
  caution: number;
  /** Ticks between two decisions. */
  reactionTicks: number;
}

/** It aims at this point of the way ahead, and judges the bend by the last. */
const AIM = 3;
const SIGHT = 9;
/** Velocity errors below this, in units a tick, are not worth a key. */
const TOLERANCE = 90;
/** Where it has this much room, a bot keeps to a lane of its own, so that a field does not race in single file. */
const ROOM = 70 * UNIT;
const WIDEST_LANE = 44 * UNIT;

function helm(submarine: Submarine, course: Course, specs: Specs, { pace, caution }: Skill, lane: number): Input {
  const way = courseAhead(submarine, course, specs, SIGHT);
  const last = way.at(-1) ?? submarine;
  const aim = way[AIM] ?? last;
  const ahead = bearingOf(way[0] ?? submarine, last);
  const aside = { x: aim.x - Math.sin(ahead) * lane, y: aim.y + Math.cos(ahead) * lane };
  const roomy = course.plan.goal.type === 'race' && clearanceAt(course.terrain, aside.x, aside.y) > ROOM;
  const bearing = bearingOf(submarine, roomy ? aside : aim);
  const bend = aim === last ? 1 : 1 - Math.cos(bearingOf(aim, last) - Math.atan2(submarine.vy, submarine.vx));
  const speed = specs.speed * pace * (1 - caution * Math.min(bend, 1));
  const key = (error: number, less: Input, more: Input) => (Math.abs(error) < TOLERANCE ? 0 : error < 0 ? less : more);
  return (
    key(Math.cos(bearing) * speed - submarine.vx, LEFT, RIGHT) | key(Math.sin(bearing) * speed - submarine.vy, UP, DOWN)
  );
}

function bearingOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

function botWith(skill: Skill): RealtimeBot<RaceState, RaceAssets> {
  return {
    start(seat, { crafts, courseOf }, random) {
      // A little form of the day keeps bots of one rank from racing as a single lump.
      const today = { ...skill, pace: skill.pace * (0.98 + 0.04 * random.float()) };
      const beat = random.int(skill.reactionTicks);
      const lane = (2 * random.float() - 1) * WIDEST_LANE;
      let held: Input = 0;
      return {
        input({ phase, tick, course, submarines }) {
          const [submarine, craft] = [submarines[seat], crafts[seat]];
          if (phase === 'briefing') return READY;
          if (phase !== 'racing' || !craft || submarine?.status !== 'racing') return 0;
          if (tick % skill.reactionTicks === beat) held = helm(submarine, courseOf(course), craft.specs, today, lane);
          return held;
        },
      };
    },
  };
}

export const bots = {
  cadet: botWith({ pace: 0.76, caution: 0.35, reactionTicks: 8 }),
  pilot: botWith({ pace: 0.93, caution: 0.35, reactionTicks: 6 }),
  captain: botWith({ pace: 1.2, caution: 0.4, reactionTicks: 4 }),
};
