import { UNITS_PER_PIXEL } from '../pack/model';
import type { Condition } from '../pack/schema/states';
import type { Actor } from './actor';
import { bodyOf, gapBetween } from './arena';
import { BUTTON_BITS, byFacing, recentPress } from './pad';
import { scriptAllows } from './scripting';
import type { Fighter } from './state';

const REELING = ['hurt', 'hurt-crouch', 'fall', 'held'];
const BLOCKING = ['block', 'block-crouch'];
const FLOORED = ['down', 'get-up', 'out'];

/** Whether another hit now would add to a combo. */
export function isReeling({ state }: Pick<Fighter, 'state'>): boolean {
  return REELING.includes(state);
}

export function isBlocking({ state }: Pick<Fighter, 'state'>): boolean {
  return BLOCKING.includes(state);
}

export function isFloored({ state }: Pick<Fighter, 'state'>): boolean {
  return FLOORED.includes(state);
}

export function isAirborne({ y, vy }: Pick<Fighter, 'y' | 'vy'>): boolean {
  return y > 0 || vy > 0;
}

export function isThrowable(fighter: Readonly<Fighter>): boolean {
  const stunned = isReeling(fighter) || isBlocking(fighter) || isFloored(fighter);
  return !stunned && !isAirborne(fighter) && fighter.throwGuard === 0;
}

/** The direction held, with 6 as forward. */
export function stickOf({ pad, facing }: Readonly<Fighter>): number {
  return byFacing(pad.tilts[0]?.direction ?? 5, facing);
}

/** A script is asked last, and only if all else holds. */
export function holds(when: Condition, actor: Actor): boolean {
  const { self, pack, foe, foePack } = actor;
  const { stick, button, after, contact, within, throwable, falling, projectile, atLeast, script } = when;
  return (
    (!stick || stick.includes(String(stickOf(self)))) &&
    (!button || (!self.pad.spent && (recentPress(self.pad) & BUTTON_BITS[button]) !== 0)) &&
    (after === undefined || self.time >= after) &&
    (!contact || (contact === 'any' ? self.contact !== 'none' : self.contact === contact)) &&
    (within === undefined || gapBetween(bodyOf(self, pack), bodyOf(foe, foePack)) <= within * UNITS_PER_PIXEL) &&
    (throwable === undefined || throwable === isThrowable(foe)) &&
    (falling === undefined || falling === self.vy < 0) &&
    (projectile === undefined || projectile === self.projectiles.length > 0) &&
    (!atLeast || Object.entries(atLeast).every(([name, least]) => (self.vars[name] ?? 0) >= least)) &&
    (!script || scriptAllows(actor, script))
  );
}
