import { scaled } from '../pack/compile';
import { lookUp, UNITS_PER_PIXEL } from '../pack/model';
import type { Action, SPEEDS, Speed } from '../pack/schema/states';
import { type Actor, cue, graded } from './actor';
import { type Order, scriptOrder } from './scripting';

const MAX_PROJECTILES = 4;

function speedOf(speed: Speed, { self, pack }: Actor): number {
  if (typeof speed !== 'string') return graded(speed, self.strength);
  const stat = speed.replace('-', '') as (typeof SPEEDS)[number];
  return speed === stat ? pack.stats[stat] : -pack.stats[stat];
}

/** Does what a frame says, with its script's reply laid over it. Gives the state that the script asked for, if any. */
export function perform(action: Action, actor: Actor): string | undefined {
  const { self, pack } = actor;
  if (action.set) self.vars = { ...self.vars, ...action.set };
  const order: Action & Order = action.script ? { ...action, ...scriptOrder(actor, action.script) } : action;
  const spot = ([x, y]: readonly [number, number]) => ({
    x: self.x + scaled(x, pack.stats.size) * self.facing,
    y: self.y + scaled(y, pack.stats.size),
  });

  if (order.vx !== undefined) self.vx = speedOf(order.vx, actor) * self.facing;
  if (order.vy !== undefined) self.vy = speedOf(order.vy, actor);
  if (order.step !== undefined) self.x += graded(order.step, self.strength) * UNITS_PER_PIXEL * self.facing;
  if (order.power !== undefined) self.power = order.power;
  if (order.release) self.release = order.release;
  if (order.sound) cue(actor, { kind: 'sound', name: order.sound });
  if (order.effect) cue(actor, { kind: 'effect', name: order.effect, ...spot(order.at ?? [0, 0]) });
  if (order.spawn && self.projectiles.length < MAX_PROJECTILES) {
    const rule = lookUp(pack.projectiles, order.spawn);
    const { facing, strength, power } = self;
    self.projectiles.push({
      name: order.spawn,
      ...spot(rule.at),
      facing,
      strength,
      power,
      age: 0,
      vx: (order.spawnVx ?? graded(rule.vx, strength)) * facing,
      vy: order.spawnVy ?? graded(rule.vy, strength),
    });
  }
  return order.state;
}
