import type { Move } from '../pack/model';
import { perform } from './actions';
import type { Actor } from './actor';
import { holds, isAirborne, isBlocking, isFloored, isReeling, stickOf } from './conditions';
import { madeMotion, TURN_GRACE_TICKS } from './motion';
import { BUTTON_BITS, recentPress, strengthOf } from './pad';
import { type Fighter, frameOf, opposite, ruleOf } from './state';

/** After contact, a move can be cancelled for this many ticks besides the hit stop. */
export const CANCEL_TICKS = 7;
/** A button pressed this much before its motion is complete still gives the special. */
const EARLY_PRESS_TICKS = 2;
/** After stun or getting up, so that nobody is thrown before they can move. */
const THROW_GUARD_TICKS = 6;
/** Bounds a chain of scripts that each ask for another state. */
const MAX_HOPS = 4;

export function enter(actor: Actor, state: string, hops = 0): void {
  const { self } = actor;
  if (isReeling(self) || isBlocking(self) || isFloored(self)) self.throwGuard = THROW_GUARD_TICKS;
  if (!isAirborne(self)) self.vx = 0;
  self.state = state;
  self.time = 0;
  self.stun = 0;
  self.strike = -1;
  self.contact = 'none';
  self.power = 100;
  runFrame(actor, hops);
}

function runFrame(actor: Actor, hops = 0): void {
  const { action, start } = frameOf(actor.self, actor.pack);
  const wanted = action && start === actor.self.time ? perform(action, actor) : undefined;
  if (wanted && hops < MAX_HOPS) enter(actor, wanted, hops + 1);
}

/** One tick of a fighter's state machine. */
export function think(actor: Actor): void {
  const { self, pack } = actor;
  if (self.throwGuard > 0) self.throwGuard--;
  advance(actor);
  const move = chooseMove(actor);
  if (move) {
    self.strength = strengthOf(self.pad.pressed & BUTTON_BITS[move.button]);
    self.pad.spent = true;
    if (move.kind !== 'normal') self.pad.pressed = 0;
    if (move.motion?.startsWith('[')) self.pad.charged.fill(0);
    enter(actor, move.state);
    return;
  }
  const transition = ruleOf(self, pack).transitions.find(({ when }) => holds(when, actor));
  if (!transition) return;
  if (transition.when.button) self.pad.spent = true;
  enter(actor, transition.to);
}

function advance(actor: Actor): void {
  const { self, pack } = actor;
  const rule = ruleOf(self, pack);
  const rest = rule.posture === 'crouch' ? 'crouch' : 'stand';
  self.time++;
  if (self.stun > 0) {
    if (--self.stun === 0) enter(actor, rest);
  } else if (self.time < rule.timeline.length) runFrame(actor);
  else if (rule.loop) {
    self.time = 0;
    runFrame(actor);
  } else if (rule.next || !isAirborne(self)) enter(actor, rule.next ?? rest);
}

function chooseMove(actor: Actor): Move | undefined {
  const { self, pack } = actor;
  const pressed = recentPress(self.pad);
  if (!pressed) return undefined;
  const ready = pack.moves.filter(
    (move) => pressed & BUTTON_BITS[move.button] && fitsPosture(move, self) && mayStart(move, actor),
  );
  const pick = (facing: number, moves: readonly Move[]) =>
    moves.find(
      ({ motion, when }) => (!motion || madeMotion(self.pad, motion, facing)) && (!when || holds(when, actor)),
    );
  const withMotion = ready.filter(({ motion }) => motion);
  const justTurned = self.pad.clock - self.pad.turnedAt < TURN_GRACE_TICKS;
  return (
    pick(self.facing, withMotion) ??
    (justTurned ? pick(opposite(self.facing), withMotion) : undefined) ??
    pick(
      self.facing,
      ready.filter(({ motion }) => !motion),
    )
  );
}

function fitsPosture({ from }: Move, self: Fighter): boolean {
  if (isAirborne(self)) return from === 'air';
  return from === 'ground' || from === (stickOf(self) < 4 ? 'crouch' : 'stand');
}

function mayStart(move: Move, { self, pack }: Actor): boolean {
  const { control, cancels } = ruleOf(self, pack);
  const special = move.kind === 'special';
  if (self.pad.spent) {
    const early = self.time <= EARLY_PRESS_TICKS && self.contact === 'none';
    return special && early && pack.moves.some(({ state, kind }) => state === self.state && kind === 'normal');
  }
  if (control === 'full' || (control === 'specials' && special)) return true;
  const cancellable = self.contact !== 'none' && self.time - self.contactTime <= CANCEL_TICKS;
  return cancellable && (cancels.includes(move.state) || (special && cancels.includes('special')));
}
