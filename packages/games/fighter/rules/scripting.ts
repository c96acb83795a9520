import * as z from 'zod';
import type { Reply, Subject } from '../lua/script';
import { packError } from '../pack/fault';
import { type FighterPack, UNITS_PER_PIXEL } from '../pack/model';
import { name, pixels } from '../pack/schema/basics';
import { deed } from '../pack/schema/states';
import type { Actor } from './actor';
import { WALL } from './arena';
import type { Fighter } from './state';

const order = deed
  .omit({ at: true, set: true })
  .extend({ state: name.optional(), spawnVx: pixels.optional(), spawnVy: pixels.optional() });
export type Order = z.infer<typeof order>;

const toPixels = (units: number) => Math.trunc(units / UNITS_PER_PIXEL);

/** Everything is relative to the way that the fighter faces, so no script can favour a seat or a side. */
function subjectOf(fighter: Readonly<Fighter>, pack: FighterPack): Subject {
  const { state, time, life, vy, facing } = fighter;
  return {
    state,
    time,
    life,
    vy,
    maxLife: pack.stats.life,
    strength: fighter.strength + 1,
    height: toPixels(fighter.y),
    vx: fighter.vx * facing,
    wall: toPixels(WALL + fighter.x * facing),
  };
}

function call({ self, pack, foe, foePack, practice }: Actor, name: string): Reply {
  if (!pack.script) throw new Error(`${pack.id} has no script.`);
  return pack.script.call(name, {
    me: subjectOf(self, pack),
    foe: subjectOf(foe, foePack),
    distance: toPixels((foe.x - self.x) * self.facing),
    vars: self.vars,
    watchful: practice,
  });
}

/** What a condition does to the variables is thrown away. */
export function scriptAllows(actor: Actor, name: string): boolean {
  return call(actor, name).truthy;
}

export function scriptOrder(actor: Actor, name: string): Order {
  const { pack, self } = actor;
  const { vars, fields } = call(actor, name);
  const fail = (message: string) => packError(pack.script?.file ?? pack.id, `"${name}" returned ${message}`);
  const parsed = order.safeParse(fields);
  if (!parsed.success)
    throw fail(
      `a bad table: ${z
        .prettifyError(parsed.error)
        .replace(/✖ |\n\s*→/g, ' ')
        .trim()}`,
    );
  const { states, projectiles, hits, sounds, effects } = pack;
  const tables = { state: states, spawn: projectiles, release: hits, sound: sounds, effect: effects };
  for (const [field, table] of Object.entries(tables)) {
    const value = fields[field];
    if (typeof value === 'string' && !table.has(value)) throw fail(`${field} = "${value}", which the pack lacks.`);
  }
  self.vars = vars;
  return parsed.data;
}
