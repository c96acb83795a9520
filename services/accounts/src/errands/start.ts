import { DAY_MS, fromNow, HOUR_MS } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { mailResetLink } from '../auth/reset';
import { mailConfirmation } from '../mail/confirmation';
import { mailDigest } from '../mail/digest';
import { pushNotice } from '../push/push';
import { callWebhook } from '../webhooks/call';
import { Courier } from './courier';

/** Notices, and the log of webhooks. It is longer than the longest turn. */
const KEPT_MS = 30 * DAY_MS;

export async function startCouriers(accounts: Accounts): Promise<void> {
  const { db, kit } = accounts;
  const couriers = [
    new Courier(accounts, 'push', 32, (errand) => pushNotice(accounts, errand)),
    new Courier(accounts, 'webhook', 16, (errand) => callWebhook(accounts, errand)),
    // Mail servers take few connections from one sender.
    new Courier(accounts, 'digest', 2, (errand) => mailDigest(accounts, errand)),
    new Courier(accounts, 'reset', 2, (errand) => mailResetLink(accounts, errand)),
    new Courier(accounts, 'confirmation', 1, (errand) => mailConfirmation(accounts, errand)),
  ];
  for (const courier of couriers) await courier.start();

  kit.life.every(6 * HOUR_MS, 'forget old notices', async () => {
    const longAgo = { lt: fromNow(-KEPT_MS) };
    await db.notice.deleteMany({ where: { at: longAgo } });
    await db.webhookDelivery.deleteMany({ where: { createdAt: longAgo } });
    await db.emailConfirmation.deleteMany({ where: { expiresAt: { lt: new Date() } } });
  });
}
