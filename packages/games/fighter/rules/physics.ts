import type { Actor } from './actor';
import { bodyOf, CEILING, clamp, MAX_SPREAD, overlap, WALL } from './arena';
import { isAirborne, isBlocking } from './conditions';
import { enter } from './machine';
import { both, type Fighter, opposite, other, type Pair, ruleOf } from './state';

// Nothing here looks at a seat, and all rounding is towards zero, so a mirrored fight stays mirrored.

const PUSH_FRICTION = 60;

function slow(speed: number, by: number): number {
  return speed - clamp(speed, by);
}

/** Gives how much of the push-back a wall has stopped. */
function travel(actor: Actor): number {
  const { self, pack } = actor;
  const rule = ruleOf(self, pack);
  const wanted = self.x + self.vx + self.push;
  self.x = clamp(wanted, WALL);
  const stopped = self.rebounds ? clamp(wanted - self.x, Math.abs(self.push)) : 0;
  self.push = slow(self.push, PUSH_FRICTION);
  if (!isAirborne(self)) {
    self.vx = slow(self.vx, rule.friction);
    return stopped;
  }
  self.y = Math.min(self.y + self.vy, CEILING);
  self.vy -= pack.stats.gravity;
  if (self.y <= 0) {
    self.y = 0;
    self.vy = 0;
    if (rule.land || rule.posture === 'air') enter(actor, rule.land ?? 'land');
  }
  return stopped;
}

/** Moves those who are not in hit stop or held. A cornered victim's push-back moves the attacker instead. */
export function moveBodies(actors: Pair<Actor>, moving: Pair<boolean>): void {
  const stopped = both(actors, (actor, seat) => (moving[seat] && actor.self.state !== 'held' ? travel(actor) : 0));
  both(actors, ({ self }, seat) => {
    self.x = clamp(self.x - other(stopped, seat), WALL);
  });
}

/** Keeps both on the screen: those who moved apart give ground in proportion. */
function tether(left: Fighter, right: Fighter, leftWas: number, rightWas: number): void {
  const excess = right.x - left.x - MAX_SPREAD;
  const [leftOut, rightOut] = [Math.max(0, leftWas - left.x), Math.max(0, right.x - rightWas)];
  if (excess <= 0 || leftOut + rightOut === 0) return;
  left.x += Math.ceil((excess * leftOut) / (leftOut + rightOut));
  right.x -= Math.ceil((excess * rightOut) / (leftOut + rightOut));
}

function turn({ self, pack }: Actor): void {
  const free = ruleOf(self, pack).control === 'full' || isBlocking(self) || self.state === 'get-up';
  if (!free || isAirborne(self) || self.facing !== self.side) return;
  self.facing = opposite(self.side);
  self.pad.turnedAt = self.pad.clock;
}

/** Turns the fighters to face each other, and parts them. One who is in the corner keeps it. */
export function settle(actors: Pair<Actor>): void {
  const [first, second] = actors;
  for (const { self } of actors) self.x = clamp(self.x, WALL);
  if (first.self.x !== second.self.x) {
    first.self.side = first.self.x < second.self.x ? -1 : 1;
    second.self.side = opposite(first.self.side);
  }
  const [left, right] = first.self.side < 0 ? [first, second] : [second, first];
  tether(left.self, right.self, right.foe.x, left.foe.x);
  actors.forEach(turn);

  const [leftBody, rightBody] = [bodyOf(left.self, left.pack), bodyOf(right.self, right.pack)];
  if (!overlap(leftBody, rightBody) || actors.some(({ self }) => self.state === 'held')) return;
  const half = Math.ceil((leftBody.right - rightBody.left) / 2);
  const [leftX, rightX] = [left.self.x - half, right.self.x + half];
  const shift = Math.max(0, -WALL - leftX) - Math.max(0, rightX - WALL);
  left.self.x = clamp(leftX + shift, WALL);
  right.self.x = clamp(rightX + shift, WALL);
}
