import { CUE_TICKS } from '../../rules/actor';
import type { Cue, Fight } from '../../rules/state';

export interface SeatCue extends Cue {
  seat: number;
}

/** A rollback can move a blow by about as many ticks as it rolls back. */
const MAX_SHIFT_TICKS = 16;

const alike = (a: SeatCue, b: SeatCue) => a.seat === b.seat && a.kind === b.kind && a.name === b.name;

/** Tells which cues are new, so that nothing sounds or sparks twice when a rollback replays it or moves it in time. */
export class CueTracker {
  private shown: SeatCue[] = [];
  private lastTick: number | undefined;

  fresh({ fighters, tick }: Fight): SeatCue[] {
    const cues = fighters.flatMap(({ cues }, seat) => cues.map((cue) => ({ ...cue, seat })));
    const jumped = this.lastTick === undefined || Math.abs(tick - this.lastTick) > 2 * CUE_TICKS;
    this.lastTick = tick;
    if (jumped) {
      this.shown = cues;
      return [];
    }
    const unclaimed = this.shown.filter((cue) => Math.abs(tick - cue.tick) < 2 * CUE_TICKS);
    const claim = (fits: (old: SeatCue) => boolean) => {
      const at = unclaimed.findIndex(fits);
      return at >= 0 && unclaimed.splice(at, 1).length > 0;
    };
    // What was shown, is recent, and is no longer in the state must have been rolled back.
    const wasMoved = (old: SeatCue, cue: SeatCue) =>
      alike(old, cue) && tick - old.tick < CUE_TICKS && Math.abs(old.tick - cue.tick) <= MAX_SHIFT_TICKS;
    const fresh = cues
      .filter((cue) => !claim((old) => alike(old, cue) && old.tick === cue.tick))
      .filter((cue) => !claim((old) => wasMoved(old, cue)));
    this.shown = [...unclaimed, ...cues];
    return fresh;
  }
}
