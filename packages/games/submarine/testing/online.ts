import { type Frame, fastRandom, type Input, TICK_MS } from '@ludoteca/engine';
import { type LinkQuality, playOverLinks, type SimulatedMatch } from '@ludoteca/engine/conformance';
import { bots } from '../bots';
import type { Point } from '../rules/arithmetic';
import type { CourseId } from '../rules/courses';
import type { RaceState } from '../rules/state';
import { placeAt, Smoother } from '../ui/scene/poses';
import { raceOn } from './races';

export const POOR_LINK: LinkQuality = { roundTripMs: 150, jitterMs: 30, stall: { everyMs: 5000, forMs: 500 } };

export interface OnlineRace extends SimulatedMatch<RaceState> {
  /** For each rival on each screen, where it was frame by frame: as the session gave it, and as it was drawn. */
  trails: { raw: Point[]; drawn: Point[] }[];
}

/** Four bots race through the real netcode, each steering by what its own screen shows. */
export function raceOnline(
  course: CourseId,
  link: LinkQuality,
  watch?: (seat: number, frame: Frame<RaceState>, input: Input) => void,
): OnlineRace {
  const { world } = raceOn(course, { seats: 4 });
  const seats = [...world.setup.seats.keys()];
  const trails: OnlineRace['trails'] = [];
  const players = seats.map((seat) => {
    const smoother = new Smoother();
    const rivals = seats
      .filter((other) => other !== seat)
      .map((other) => ({ other, raw: [] as Point[], drawn: [] as Point[] }));
    trails.push(...rivals);
    return {
      link,
      pilot: bots.pilot.start(seat, world.assets, fastRandom(seat)),
      onFrame(frame: Frame<RaceState>, input: Input) {
        watch?.(seat, frame, input);
        const places = smoother.places(frame, TICK_MS);
        for (const { other, raw, drawn } of rivals) {
          raw.push(placeAt(frame, other));
          drawn.push(...places.slice(other, other + 1));
        }
      },
    };
  });
  return { ...playOverLinks(world, players), trails };
}

/** The furthest that anything moved between two frames, in pixels. */
export function longestStep(trails: readonly Point[][]): number {
  const steps = trails.flatMap((trail) =>
    trail.map(({ x, y }, frame) => Math.hypot(x - (trail[frame - 1]?.x ?? x), y - (trail[frame - 1]?.y ?? y))),
  );
  return steps.reduce((longest, step) => Math.max(longest, step), 0);
}
