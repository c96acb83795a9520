import { type Hit, lookUp } from '../pack/model';
import { type Actor, cue } from './actor';
import { clamp, WALL } from './arena';
import { damageOf, takeBlow } from './blows';
import { enter } from './machine';
import { HP, recentPress } from './pad';
import { frameOf, opposite, type Pair } from './state';

const BREAK_TICKS = 14;

export function grab(thrower: Actor, victim: Actor, { hold = 'stand', breakable }: Hit): void {
  enter(thrower, hold);
  enter(victim, 'held');
  victim.self.breakWindow = breakable ? BREAK_TICKS : 0;
  victim.self.push = 0;
  victim.self.facing = opposite(thrower.self.facing);
  cue(thrower, { kind: 'sound', name: 'grab' });
}

export function breakApart(actors: Pair<Actor>): void {
  for (const actor of actors) {
    actor.self.pad.pressed = 0;
    enter(actor, 'throw-break');
    cue(actor, { kind: 'callout', name: 'break' });
  }
}

/** Carries a held fighter through a tick of the throw. */
export function carry(thrower: Actor, victim: Actor): void {
  const { self } = victim;
  const { release } = thrower.self;
  const spot = frameOf(thrower.self, thrower.pack).victim;
  if (self.breakWindow > 0) {
    self.breakWindow--;
    if (recentPress(self.pad) & HP && !self.pad.spent) {
      breakApart([thrower, victim]);
      return;
    }
  }
  if (spot) {
    self.x = clamp(thrower.self.x + spot.x * thrower.self.facing, WALL);
    self.y = thrower.self.y + spot.y;
  }
  if (release) {
    const hit = lookUp(thrower.pack.hits, release);
    const behind = spot !== undefined && spot.x < 0;
    takeBlow(victim, {
      hit,
      damage: damageOf(hit, thrower, thrower.self),
      melee: false,
      blocked: false,
      counter: false,
      x: self.x,
      y: self.y,
      direction: behind ? opposite(thrower.self.facing) : thrower.self.facing,
    });
    thrower.self.freeze = self.freeze;
  } else if (!spot) {
    self.vy = 1;
    enter(victim, 'flip');
  }
}
