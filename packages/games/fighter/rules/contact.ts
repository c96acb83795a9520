import { type Hit, lookUp } from '../pack/model';
import type { Actor } from './actor';
import { type Area, bodyOf, middleOfOverlap, overlap, place } from './arena';
import { type Blow, blocks, damageOf, isCommitted, MAX_JUGGLES, stopOf, takeBlow } from './blows';
import { isThrowable } from './conditions';
import { areaOf } from './projectiles';
import { both, frameOf, other, type Pair, ruleOf } from './state';
import { breakApart, grab } from './throws';

/** Finds every contact of the tick before it applies any, so that simultaneous attacks trade and no seat comes first. */
export function resolveContacts(actors: Pair<Actor>): void {
  const blows = both(actors, (attacker, seat) => findBlows(attacker, other(actors, seat)));
  if (blows.every((dealt) => dealt.length === 0)) {
    resolveGrabs(actors);
    return;
  }
  both(actors, ({ self, pack }, seat) => {
    const melee = blows[seat].find((blow) => blow.melee);
    if (!melee) return;
    self.strike = frameOf(self, pack).strike;
    self.contact = melee.blocked ? 'blocked' : 'hit';
    self.contactTime = self.time;
  });
  both(actors, (victim, seat) => {
    for (const blow of other(blows, seat)) takeBlow(victim, blow);
  });
  both(actors, ({ self }, seat) => {
    const melee = blows[seat].find((blow) => blow.melee);
    if (melee) self.freeze = Math.max(self.freeze, stopOf(melee, other(actors, seat)));
  });
}

/** The hit that a fighter's frame would deal now, unless it has already landed. */
function liveHit({ self, pack }: Actor): { hit: Hit; areas: Area[] } | undefined {
  const frame = frameOf(self, pack);
  if (frame.hit.length === 0 || frame.strike <= self.strike) return undefined;
  const { hits } = ruleOf(self, pack);
  return { hit: hits[Math.min(frame.strike, hits.length - 1)] as Hit, areas: frame.hit.map((box) => place(box, self)) };
}

function touch(areas: readonly Area[], { self, pack }: Actor): { x: number; y: number } | undefined {
  if (self.state === 'fall' && self.juggles >= MAX_JUGGLES) return undefined;
  for (const box of frameOf(self, pack).hurt) {
    const hurt = place(box, self);
    const area = areas.find((candidate) => overlap(candidate, hurt));
    if (area) return middleOfOverlap(area, hurt);
  }
  return undefined;
}

/** Uses up the projectiles that land. */
function findBlows(attacker: Actor, victim: Actor): Blow[] {
  const { self, pack } = attacker;
  const blows: Blow[] = [];
  const reception = (hit: Hit) => ({ hit, blocked: blocks(victim, hit), counter: isCommitted(victim) });

  const live = liveHit(attacker);
  const spot = live && live.hit.guard !== 'throw' && touch(live.areas, victim);
  if (live && spot) {
    const damage = damageOf(live.hit, attacker, self);
    blows.push({ ...reception(live.hit), ...spot, damage, direction: victim.self.side, melee: true });
  }
  if (self.projectiles.length === 0 || ruleOf(victim.self, victim.pack).dodgesProjectiles) return blows;
  self.projectiles = self.projectiles.filter((projectile) => {
    const struck = touch([areaOf(projectile, attacker)], victim);
    if (!struck) return true;
    const { hit } = lookUp(pack.projectiles, projectile.name);
    const damage = damageOf(hit, attacker, projectile);
    blows.push({ ...reception(hit), ...struck, damage, direction: projectile.facing, melee: false });
    return false;
  });
  return blows;
}

/** A strike on the same tick beats a throw, and two throws break each other. */
function resolveGrabs(actors: Pair<Actor>): void {
  const [first, second] = both(actors, (thrower, seat) => {
    const { self, pack } = other(actors, seat);
    const live = liveHit(thrower);
    if (live?.hit.guard !== 'throw' || !isThrowable(self) || frameOf(self, pack).hurt.length === 0) return undefined;
    return live.areas.some((area) => overlap(area, bodyOf(self, pack))) ? live.hit : undefined;
  });
  if (first && second) breakApart(actors);
  else if (first) grab(actors[0], actors[1], first);
  else if (second) grab(actors[1], actors[0], second);
}
