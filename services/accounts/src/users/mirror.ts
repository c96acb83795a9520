import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Transaction } from '@ludoteca/db';
import { isOutage } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { mirrorBrand } from '../brand/brand';
import { mirrorSwitches } from '../club/switches';
import { readCards } from './cards';
import { lockUsers } from './rows';

const RETRY_MS = 500;
const CHECK_EVERY_MS = 2000;
/** For a copy that died between its commit and Redis. A failure that is seen brings on a sweep at once. */
const SWEEP_EVERY_MS = 10_000;
const START_PATIENCE_MS = 3000;
const REFILL_BATCH = 1000;
const REFILL_MARK_SECONDS = 3600;

/** Keeps Redis in step with Postgres through crashes of either. It waits a little for a first refill. */
export async function keepMirrored(accounts: Accounts): Promise<void> {
  const { life, signIns, broadcasts } = accounts.kit;
  accounts.repairMirror = life.whenDue(RETRY_MS, 'sweep stale mirrors', () => sweep(accounts));
  broadcasts.onReconnect(accounts.repairMirror);
  const complete = new Promise<void>((resolve) => {
    const check = life.whenDue(RETRY_MS, 'refill the mirror', async () => {
      if (!(await signIns.isComplete())) await refill(accounts);
      resolve();
      return CHECK_EVERY_MS;
    });
    broadcasts.onReconnect(check);
  });
  await Promise.race([complete, sleep(START_PATIENCE_MS, undefined, { ref: false })]);
}

/** After a commit. During an outage the change still stands, and the sweep carries it over later. */
export async function mirrorSoon(accounts: Accounts, userIds: string[]): Promise<void> {
  await mirrorUsers(accounts, userIds).catch((error: unknown) => {
    accounts.repairMirror?.();
    if (!isOutage(error)) throw error;
  });
}

/** Redis is written under the users' locks, so an older state never lands on top of a newer one. */
async function mirrorUsers(accounts: Accounts, userIds: string[]): Promise<void> {
  if (userIds.length === 0) return;
  const { signIns } = accounts.kit;
  await accounts.db.$transaction(async (tx) => {
    await lockUsers(tx, userIds);
    const cards = await readCards(tx, userIds);
    await Promise.all(
      userIds.map((id) => {
        const card = cards.get(id);
        return card ? signIns.putCard(card) : signIns.removeCard(id);
      }),
    );
    await mirrorSignIns(accounts, tx, userIds);
    await tx.staleMirror.deleteMany({ where: { userId: { in: userIds } } });
  });
}

async function mirrorSignIns({ kit }: Accounts, tx: Transaction, userIds: string[]): Promise<void> {
  const notBanned = { OR: [{ banReason: null }, { bannedUntil: { lte: new Date() } }] };
  const rows = await tx.signIn.findMany({ where: { userId: { in: userIds }, user: notBanned } });
  await Promise.all(rows.map((row) => kit.signIns.add({ ...row, signInId: row.id })));
}

async function sweep(accounts: Accounts): Promise<number> {
  await mirrorSwitches(accounts);
  await mirrorBrand(accounts);
  const stale = await accounts.db.staleMirror.findMany({ take: REFILL_BATCH });
  await mirrorUsers(
    accounts,
    stale.map(({ userId }) => userId),
  );
  return stale.length > 0 ? 0 : SWEEP_EVERY_MS;
}

async function refill(accounts: Accounts): Promise<void> {
  const { redis, signIns, life } = accounts.kit;
  // If Redis is emptied again meanwhile, this mark goes with the rest, and the next round starts over.
  const mark = `sign-ins:refill:${randomUUID()}`;
  await redis.set(mark, 1, 'EX', REFILL_MARK_SECONDS);
  await mirrorSwitches(accounts, { force: true });
  await mirrorBrand(accounts);
  let after: string | undefined = '';
  while (after !== undefined) {
    if (life.isStopping) return;
    after = await refillBatch(accounts, after);
  }
  if ((await redis.del(mark)) === 1) await signIns.markComplete();
}

/** Gives the last id that it copied. */
function refillBatch(accounts: Accounts, after: string): Promise<string | undefined> {
  return accounts.db.$transaction(async (tx) => {
    const locked = await tx.$queryRaw<{ id: string }[]>`
      SELECT id FROM accounts.users WHERE id > ${after} ORDER BY id LIMIT ${REFILL_BATCH} FOR SHARE`;
    const ids = locked.map(({ id }) => id);
    await accounts.kit.signIns.restoreCards([...(await readCards(tx, ids)).values()]);
    await mirrorSignIns(accounts, tx, ids);
    return ids.at(-1);
  });
}
