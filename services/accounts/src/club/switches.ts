import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from '@ludoteca/db';
import { type api, isClosed, type Switches, switchesSchema } from '@ludoteca/protocol';
import { validate } from '@ludoteca/service-kit';
import type * as z from 'zod';
import type { Accounts } from '../accounts';
import { audit } from '../audit/log';
import { ensureAsExpected } from '../expected';

type SwitchChanges = z.output<typeof api.adminClub.changeSwitches.body>;

const LISTS = ['filteredWords', 'disabledGames'] as const;

export async function readSwitches(db: Transaction): Promise<Switches> {
  return switchesSchema.parse((await db.clubSwitches.findFirst())?.switches ?? {});
}

/** A closed club takes no guests, who would be a way round it. */
export function inEffect(switches: Switches): Switches {
  return { ...switches, guests: switches.guests && !isClosed(switches) };
}

export async function changeSwitches(
  accounts: Accounts,
  actor: { id: string },
  { reason, expected, ...wanted }: SwitchChanges,
): Promise<Switches> {
  const changed = await accounts.db.$transaction(async (tx) => {
    const old = await lockSwitches(tx);
    ensureAsExpected(old, expected);
    const switches = withChanges(old, wanted);
    const changes = Object.entries(switches).filter(
      ([name, value]) => !isDeepStrictEqual(old[name as keyof Switches], value),
    );
    if (changes.length === 0) return switches;
    await tx.clubSwitches.upsert({ where: { id: 1 }, create: { switches }, update: { switches } });
    await audit(tx, actor, { action: 'switches.change', reason, details: Object.fromEntries(changes) });
    return switches;
  });
  await mirrorSwitches(accounts, { force: true });
  return changed;
}

function withChanges(old: Switches, { add, remove, ...wanted }: SwitchChanges): Switches {
  const switches = { ...old, ...wanted };
  for (const list of LISTS) {
    const removed = new Set(remove?.[list]);
    switches[list] = [...new Set([...switches[list], ...(add?.[list] ?? [])])].filter((item) => !removed.has(item));
  }
  return validate(switchesSchema, switches);
}

/** Under the lock, so that two copies of the service cannot write Redis out of order. */
export async function mirrorSwitches({ db, kit }: Accounts, { force = false } = {}): Promise<void> {
  if (!force && isDeepStrictEqual(await readSwitches(db), await kit.switches.get())) return;
  await db.$transaction(async (tx) => kit.switches.put(await lockSwitches(tx)));
}

async function lockSwitches(tx: Transaction): Promise<Switches> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('accounts.switches'))`;
  return readSwitches(tx);
}
