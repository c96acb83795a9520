import { setTimeout as sleep } from 'node:timers/promises';
import type { Accounts } from '../accounts';
import { protect } from '../groups/protection';
import { editUser } from './edit';
import { keySomeOlderNames } from './look-alikes';

const RETRY_EVERY_MS = 2000;
const START_PATIENCE_MS = 3000;

/**
 * Does to the accounts of earlier releases what a migration's SQL cannot, and waits a little for it. The migration
 * marked the imported ones as pupils, which already hides them; here they get their made-up names.
 */
export async function upgradeAccounts(accounts: Accounts): Promise<void> {
  const { db, kit } = accounts;
  let isDone = false;
  const done = new Promise<void>((resolve) => {
    kit.life.whenDue(RETRY_EVERY_MS, 'upgrade accounts', async () => {
      for (const { id } of await db.user.findMany({ where: { pupil: true, realName: null }, select: { id: true } })) {
        if (!kit.life.isStopping) await editUser(accounts, id, async (edit) => edit.user.pupil && protect(edit));
      }
      while (!isDone && !kit.life.isStopping) isDone = !(await keySomeOlderNames(db));
      resolve();
      return Number.POSITIVE_INFINITY;
    });
  });
  await Promise.race([done, sleep(START_PATIENCE_MS, undefined, { ref: false })]);
}
