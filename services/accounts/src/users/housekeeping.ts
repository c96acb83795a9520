import { isClosed, Problem } from '@ludoteca/protocol';
import { DAY_MS, fromNow } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { readSwitches } from '../club/switches';
import { deleteUser } from './deletion';
import { editUser } from './edit';

const EVERY_MS = 5 * 60 * 1000;
const BATCH = 500;

export function startHousekeeping(accounts: Accounts): void {
  let storedUpTo = 0;
  accounts.kit.life.every(EVERY_MS, 'tidy accounts', async () => {
    const startedAt = Date.now();
    // First, so that a guest who has just come back does not pass for idle.
    await storeLastSeen(accounts, storedUpTo - EVERY_MS);
    storedUpTo = startedAt;
    // A guest whom the club shuts out is not staying away.
    if (!isClosed(await readSwitches(accounts.db))) await removeIdleGuests(accounts);
    const expired = { where: { expiresAt: { lt: new Date() } } };
    await accounts.db.signIn.deleteMany(expired);
    await accounts.db.oneTimeLink.deleteMany(expired);
  });
}

/** Requests are noted in Redis, which remembers them for only a day. */
async function storeLastSeen({ kit, db }: Accounts, since: number): Promise<void> {
  const seen = await kit.presence.seenSince(since);
  for (let start = 0; start < seen.length; start += BATCH) {
    const ids = seen.slice(start, start + BATCH);
    const times = await kit.presence.lastSeen(ids);
    await db.$executeRaw`
      WITH locked AS (SELECT id FROM accounts.users WHERE id = ANY(${ids}) ORDER BY id FOR NO KEY UPDATE)
      UPDATE accounts.users SET last_seen_at = GREATEST(last_seen_at, to_timestamp(seen.ms / 1000))
      FROM unnest(${ids}::text[], ${times}::float8[]) AS seen (id, ms) JOIN locked USING (id)
      WHERE users.id = seen.id`;
  }
}

async function removeIdleGuests(accounts: Accounts): Promise<void> {
  const { db, kit, config } = accounts;
  const longAgo = { lt: fromNow(-config.LUDOTECA_GUEST_IDLE_DAYS * DAY_MS) };
  const where = { guest: true, lastSeenAt: longAgo, OR: [{ bannedUntil: null }, { bannedUntil: longAgo }] };
  while (!kit.life.isStopping) {
    const idle = await db.user.findMany({ where, select: { id: true }, take: BATCH });
    for (const { id } of idle) {
      if (!kit.life.isStopping) await removeGuest(accounts, id);
    }
    if (idle.length < BATCH) return;
  }
}

async function removeGuest(accounts: Accounts, id: string): Promise<void> {
  await editUser(accounts, id, async (edit) => {
    if (edit.user.guest) await deleteUser(edit);
  }).catch((error: unknown) => {
    // Another copy of the service got there first.
    if (!(error instanceof Problem && error.status === 404)) throw error;
  });
}
