import { type Frame, TICK_MS } from '@ludoteca/engine';
import { between, ONE, type Point, UNIT } from '../../rules/arithmetic';
import type { RaceState } from '../../rules/state';

/** A correction halves in this time, unless that would drag a submarine faster than `MAX_GLIDE`. */
const HALF_LIFE_MS = 70;
/** Pixels a millisecond: about a stock submarine's top speed. */
const MAX_GLIDE = 0.36;
/** Beyond this many pixels, as after a long stall or in a hidden tab, a jump is more honest than a glide. */
const MAX_OFFSET = 420;

export function inPixels({ x, y }: Point): Point {
  return { x: x / UNIT, y: y / UNIT };
}

/** Where a submarine is between two ticks, in pixels. */
export function placeAt(
  { state, previous, alpha }: Pick<Frame<RaceState>, 'state' | 'previous' | 'alpha'>,
  seat: number,
): Point {
  const to = state.submarines[seat] ?? { x: 0, y: 0 };
  const from = previous.submarines[seat] ?? to;
  return inPixels({ x: between(from.x, to.x, alpha * ONE), y: between(from.y, to.y, alpha * ONE) });
}

/** Where to draw each submarine. When a rollback moves one, it carries on from where it was seen and glides to the truth. */
export class Smoother {
  private last: { tick: number; tracks: { place: Point; velocity: Point; offset: Point }[] } | undefined;

  places(frame: Frame<RaceState>, elapsedMs: number): Point[] {
    const tick = frame.tick - 1 + frame.alpha;
    const ticks = tick - (this.last?.tick ?? tick);
    const tracks = frame.state.submarines.map((submarine, seat) => {
      const place = placeAt(frame, seat);
      const from = frame.previous.submarines[seat] ?? submarine;
      const velocity = inPixels({ x: submarine.x - from.x, y: submarine.y - from.y });
      const before = this.last?.tracks[seat];
      const offset = { x: before?.offset.x ?? 0, y: before?.offset.y ?? 0 };
      if (before && frame.corrected) {
        // The clock may itself have jumped, and what the eye expects is one frame's worth of travel.
        const travelled = Math.max(0, Math.min(ticks, elapsedMs / TICK_MS));
        offset.x += before.place.x + before.velocity.x * travelled - place.x;
        offset.y += before.place.y + before.velocity.y * travelled - place.y;
      }
      return { place, velocity, offset: faded(offset, elapsedMs) };
    });
    this.last = { tick, tracks };
    return tracks.map(({ place, offset }) => ({ x: place.x + offset.x, y: place.y + offset.y }));
  }
}

function faded(offset: Point, elapsedMs: number): Point {
  const size = Math.hypot(offset.x, offset.y);
  if (size === 0 || size > MAX_OFFSET) return { x: 0, y: 0 };
  const kept = Math.max(0.5 ** (elapsedMs / HALF_LIFE_MS), 1 - (MAX_GLIDE * elapsedMs) / size);
  return { x: offset.x * kept, y: offset.y * kept };
}

/** The share of a gap that closes in `elapsedMs`, at any frame rate. */
export function easing(elapsedMs: number, halfLifeMs: number): number {
  return 1 - 0.5 ** (elapsedMs / halfLifeMs);
}
