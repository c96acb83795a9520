import type { Database, Errand, PushKeys } from '@ludoteca/db';
import { DAY_MS, hashToken, isAhead } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { isPublic } from '../errands/addresses';
import { Undelivered } from '../errands/errands';
import { isAccepted, post } from '../errands/post';
import { isUrgent } from '../notices/kinds';
import { findReader, outgoing } from '../notices/outgoing';
import { putInWords } from '../notices/wording';

/** How long a push service keeps a notice for a device that is off. */
const LONGEST_WAIT_MS = DAY_MS;
/** The browser has given the subscription up. */
const GONE = [404, 410];

export async function pushKeys(db: Database): Promise<PushKeys> {
  const found = await db.pushKeys.findFirst();
  if (found) return found;
  const { generateVAPIDKeys } = await import('web-push');
  await db.pushKeys.createMany({ data: generateVAPIDKeys(), skipDuplicates: true });
  return db.pushKeys.findFirstOrThrow();
}

export async function pushNotice(accounts: Accounts, { userId, refs }: Errand): Promise<undefined> {
  const { db } = accounts;
  const [id = '', signInId = ''] = refs;
  const device = await db.pushSubscription.findUnique({ where: { signInId }, include: { signIn: true } });
  if (!device || (device.signIn.expiresAt && !isAhead(device.signIn.expiresAt))) return;
  const reader = await findReader(accounts, userId);
  const [notice] = reader ? await outgoing(accounts, reader, 'push', { id }) : [];
  if (!reader || !notice) return;

  const { headline, detail } = putInWords(accounts.catalog, notice, reader.language, reader.contact.timeZone);
  // Later news of a match takes the place of the earlier, on the device and on the way to it. So does a repeat.
  const tag = hashToken(`${signInId} ${notice.matchId ?? id}`).slice(0, 32);
  const message = { id, tag, title: headline, body: detail, path: notice.path, language: reader.language };
  const { endpoint, origin, p256dh, auth } = device;
  const { publicKey, privateKey } = await pushKeys(db);
  const subject = origin.startsWith('https:') ? origin : `mailto:ludoteca@${new URL(origin).hostname}`;
  const usefulMs = notice.dueAt ? Date.parse(notice.dueAt) - Date.now() : LONGEST_WAIT_MS;

  // The library encrypts and signs. Its own sending would connect to any address.
  const { generateRequestDetails } = await import('web-push');
  const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, JSON.stringify(message), {
    vapidDetails: { subject, publicKey, privateKey },
    TTL: Math.max(0, Math.ceil(Math.min(usefulMs, LONGEST_WAIT_MS) / 1000)),
    urgency: isUrgent(notice) ? 'high' : 'normal',
    topic: tag,
  });
  const status = await post(new URL(endpoint), { headers, body, reach: isPublic });
  if (GONE.includes(status)) await db.pushSubscription.deleteMany({ where: { endpoint } });
  else if (!isAccepted(status)) throw new Undelivered(String(status));
}
