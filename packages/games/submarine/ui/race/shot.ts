import type { Point } from '../../rules/arithmetic';
import type { Craft } from '../../rules/loadout';
import type { RaceState, Submarine } from '../../rules/state';
import type { Happening } from './happenings';

export interface GhostPose {
  craft: Craft;
  submarine: Submarine;
  place: Point;
}

/** One animation frame of a race, ready to draw. Read it at once: the session reuses its state. */
export interface Shot {
  state: RaceState;
  /** With the fraction that has passed since the last. */
  tick: number;
  /** By seat, in pixels, smoothed. */
  places: readonly Point[];
  ghost: GhostPose | null;
  happenings: readonly Happening[];
  nowMs: number;
  elapsedMs: number;
}
