import type { Hit } from '../pack/model';
import { type Actor, cue, graded } from './actor';
import { isAirborne, isBlocking, isReeling } from './conditions';
import { enter } from './machine';
import { byFacing } from './pad';
import { opposite, ruleOf, type Sign } from './state';

/** The hit with this number knocks down, and nothing more lands until the victim is up. */
export const MAX_COMBO = 10;
export const MAX_JUGGLES = 3;
/** Damage in per cent, by the hit's place in a combo. */
const SCALING = [100, 90, 80, 70, 60, 50, 40, 30];
const COUNTER_PERCENT = 125;
const COUNTER_STUN = 3;
const KNOCKOUT_STOP = 28;
const DEFAULT_LAUNCH = [300, 820] as const;

/** A hit as it arrives, complete before anything of the tick's contacts is applied. */
export interface Blow {
  hit: Hit;
  damage: number;
  /** The way that it pushes. */
  direction: Sign;
  melee: boolean;
  blocked: boolean;
  counter: boolean;
  x: number;
  y: number;
}

export function damageOf(hit: Hit, { pack }: Actor, { strength, power }: { strength: number; power: number }): number {
  return Math.trunc((graded(hit.damage, strength) * power * pack.stats.power) / 10_000);
}

/** Back is away from the opponent, whichever way the fighter happens to face. */
function guardStick({ self }: Actor): number {
  return byFacing(self.pad.tilts[0]?.direction ?? 5, opposite(self.side));
}

export function blocks(victim: Actor, { guard }: Hit): boolean {
  const { self, pack } = victim;
  if (isAirborne(self) || !(isBlocking(self) || ruleOf(self, pack).control === 'full')) return false;
  const stick = guardStick(victim);
  return (stick === 4 && guard !== 'low') || (stick === 1 && guard !== 'high');
}

/** Whether the fighter is winding up or delivering an attack. */
export function isCommitted({ self, pack }: Actor): boolean {
  return ruleOf(self, pack).frames.some(
    ({ hit, action, start, ticks }) => (hit.length > 0 || action?.spawn) && self.time < start + ticks,
  );
}

export function takeBlow(victim: Actor, blow: Blow): void {
  const { self } = victim;
  const { hit, x, y } = blow;
  if (self.life === 0) return;
  const chip = Math.trunc((blow.damage * hit.chip) / 100);
  const guarded = blow.blocked && (victim.practice || chip < self.life);
  if (guarded) block(victim, blow, chip);
  else suffer(victim, blow);
  self.rebounds = blow.melee;
  self.freeze = Math.max(self.freeze, stopOf(blow, victim));
  cue(victim, { kind: 'sound', name: guarded ? 'block' : hit.sound, foreign: !guarded });
  cue(victim, { kind: 'effect', name: guarded ? 'block' : hit.effect, foreign: !guarded, x, y });
}

export function stopOf({ hit }: Blow, victim: Actor): number {
  return victim.self.life === 0 ? KNOCKOUT_STOP : hit.stop;
}

function lose({ self, practice }: Actor, damage: number): void {
  self.life = Math.max(practice ? 1 : 0, self.life - damage);
}

/** Stun counts one more than the ticks lost, because the fighter acts on the tick that it runs out. */
function stun(victim: Actor, state: string, ticks: number, push: number): void {
  enter(victim, state);
  victim.self.stun = ticks + 1;
  victim.self.push = push;
}

function block(victim: Actor, { hit, direction }: Blow, chip: number): void {
  lose(victim, chip);
  stun(victim, guardStick(victim) === 1 ? 'block-crouch' : 'block', hit.blockStun, hit.push * direction);
}

function suffer(victim: Actor, { hit, direction, counter, damage: full }: Blow): void {
  const { self, pack, tick } = victim;
  if (!isReeling(self) || self.state === 'held') {
    self.comboHits = 0;
    self.comboDamage = 0;
    self.juggles = 0;
  }
  const scale = SCALING[Math.min(self.comboHits, SCALING.length - 1)] ?? 0;
  const damage = Math.trunc((full * scale * (counter ? COUNTER_PERCENT : 100)) / 10_000);
  lose(victim, damage);
  self.comboHits++;
  self.comboDamage += damage;
  self.comboTick = tick;
  self.facing = opposite(direction);
  if (counter) cue(victim, { kind: 'callout', name: 'counter' });

  const knocksDown = hit.launch || self.life === 0 || self.comboHits >= MAX_COMBO || self.state === 'fall';
  if (!knocksDown && !isAirborne(self)) {
    const state = ruleOf(self, pack).posture === 'crouch' ? 'hurt-crouch' : 'hurt';
    stun(victim, state, hit.hitStun + (counter ? COUNTER_STUN : 0), hit.push * direction);
    return;
  }
  const [across, up] = hit.launch ?? DEFAULT_LAUNCH;
  self.vy = Math.max(up, 1);
  self.vx = across * direction;
  self.push = 0;
  self.juggles = self.comboHits >= MAX_COMBO || self.state === 'held' ? MAX_JUGGLES : self.juggles + 1;
  enter(victim, self.life === 0 ? 'knocked-out' : knocksDown ? 'fall' : 'flip');
}
