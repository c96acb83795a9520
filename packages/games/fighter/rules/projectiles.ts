import { lookUp, UNITS_PER_PIXEL } from '../pack/model';
import { type Actor, cue } from './actor';
import { type Area, middleOfOverlap, overlap, place, VIEW_WIDTH } from './arena';
import { both, other, type Pair, type Projectile } from './state';

/** A projectile is gone once it is this far from the middle of the screen. */
const RANGE = (VIEW_WIDTH / 2 + 60) * UNITS_PER_PIXEL;

export function areaOf(projectile: Projectile, { pack }: Pick<Actor, 'pack'>): Area {
  return place(lookUp(pack.projectiles, projectile.name).box, projectile);
}

export function flyProjectiles({ self, pack }: Actor, camera: number): void {
  if (self.projectiles.length === 0) return;
  self.projectiles = self.projectiles.filter((projectile) => {
    const { gravity, ticks } = lookUp(pack.projectiles, projectile.name);
    projectile.x += projectile.vx;
    projectile.y += projectile.vy;
    projectile.vy -= gravity;
    return ++projectile.age <= ticks && projectile.y >= 0 && Math.abs(projectile.x - camera) < RANGE;
  });
}

/** Opposing projectiles that touch cancel each other. */
export function clashProjectiles(actors: Pair<Actor>): void {
  if (actors.some(({ self }) => self.projectiles.length === 0)) return;
  const areas = both(actors, (actor) => actor.self.projectiles.map((projectile) => areaOf(projectile, actor)));
  both(actors, (actor, seat) => {
    actor.self.projectiles = actor.self.projectiles.filter((projectile) => {
      const own = areaOf(projectile, actor);
      const met = other(areas, seat).find((area) => overlap(own, area));
      if (!met) return true;
      cue(actor, { kind: 'effect', name: 'clash', ...middleOfOverlap(own, met) });
      cue(actor, { kind: 'sound', name: 'clash' });
      return false;
    });
  });
}
