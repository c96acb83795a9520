import type { Input } from '@ludoteca/engine';
import { type Actor, forgetOldCues } from './actor';
import { cameraX } from './arena';
import { type Assets, packOf } from './assets';
import { resolveContacts } from './contact';
import { think } from './machine';
import { record } from './pad';
import { moveBodies, settle } from './physics';
import { clashProjectiles, flyProjectiles } from './projectiles';
import { both, type Fight, other, type Pair } from './state';
import { carry } from './throws';

export function actorsOf({ fighters, tick }: Fight, assets: Assets): Pair<Actor> {
  return both(fighters, (self, seat) => {
    const foe = other(fighters, seat);
    const { practice } = assets;
    return { self, pack: packOf(self, assets), foe: { ...foe }, foePack: packOf(foe, assets), tick, practice };
  });
}

/** One tick of the fighters and their projectiles. Blows land only while the round is on. */
export function exchange(fight: Fight, actors: Pair<Actor>, inputs: readonly Input[]): void {
  const moving = both(actors, (actor, seat) => {
    const { self } = actor;
    const frozen = self.freeze > 0;
    forgetOldCues(actor);
    record(self.pad, inputs[seat] ?? 0, frozen);
    self.release = null;
    if (frozen) self.freeze--;
    else think(actor);
    return !frozen;
  });
  moveBodies(actors, moving);
  both(actors, (victim, seat) => {
    if (victim.self.state === 'held') carry(other(actors, seat), victim);
  });
  settle(actors);

  const camera = cameraX(fight.fighters);
  for (const actor of actors) flyProjectiles(actor, camera);
  clashProjectiles(actors);
  if (fight.phase !== 'fight') return;
  resolveContacts(actors);
  // A blow changes a fighter's state, and with it their push box.
  settle(actors);
}
