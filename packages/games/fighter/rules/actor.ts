import type { FighterPack } from '../pack/model';
import type { Graded } from '../pack/schema/states';
import type { Cue, Fighter } from './state';

/** A fighter with all that it needs to take its part in a tick. */
export interface Actor {
  self: Fighter;
  pack: FighterPack;
  /** The opponent as the tick began, so that neither seat sees what the other has just decided. */
  foe: Readonly<Fighter>;
  foePack: FighterPack;
  tick: number;
  practice: boolean;
}

/** Longer than any rollback, and than a slow screen's gap between frames. */
export const CUE_TICKS = 30;

export function cue({ self, tick }: Actor, fields: Pick<Cue, 'kind' | 'name'> & Partial<Cue>): void {
  const { kind, name, foreign = false, x = self.x, y = self.y } = fields;
  self.cues = [...self.cues, { tick, kind, name, foreign, x, y }];
}

export function forgetOldCues({ self, tick }: Actor): void {
  const isRecent = (kept: Cue) => tick - kept.tick < CUE_TICKS;
  if (!self.cues.every(isRecent)) self.cues = self.cues.filter(isRecent);
}

export function graded(amount: Graded, strength: number): number {
  return typeof amount === 'number' ? amount : (amount[strength] ?? amount[0]);
}
