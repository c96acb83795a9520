import { ECDH } from 'node:crypto';
import type { Database } from '@ludoteca/db';
import { type NewPushSubscription, Problem } from '@ludoteca/protocol';
import type { Caller } from '@ludoteca/service-kit';
import { isPublic } from '../errands/addresses';
import { isForbiddenNumber } from '../errands/post';
import { changeContact, ensureMayBeReached } from '../notices/contacts';

/** Each is a request for every notice, to an address of the user's choosing. */
const DEVICES_PER_USER = 10;
const AUTH_BYTES = 16;
const POINT_BYTES = 65;

/** A name is checked each time it is connected to, since it may resolve differently by then. */
export async function subscribe(
  db: Database,
  caller: Caller,
  wanted: NewPushSubscription,
  origin: string,
): Promise<void> {
  const { keys, language, timeZone } = wanted;
  ensureMayBeReached(caller);
  const url = new URL(wanted.endpoint);
  if (url.protocol !== 'https:' || url.port || url.username || url.password || isForbiddenNumber(url, isPublic)) {
    throw new Problem(422, 'push-address-refused', 'A push address must be a public HTTPS one, on port 443.');
  }
  if (!areUsable(keys)) throw new Problem(400, 'invalid-request', 'These are not the keys of a push subscription.');

  await changeContact(db, caller.id, { language, timeZone });
  const { signInId } = caller;
  const endpoint = url.href;
  await db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM accounts.contacts WHERE user_id = ${caller.id} FOR UPDATE`;
    // A browser has one address, which passes to whoever signs in there.
    await tx.pushSubscription.deleteMany({ where: { OR: [{ signInId }, { endpoint }] } });
    if ((await tx.pushSubscription.count({ where: { signIn: { userId: caller.id } } })) >= DEVICES_PER_USER) {
      throw new Problem(409, 'too-many-push-devices', `${DEVICES_PER_USER} devices get your notices. Sign one out.`);
    }
    await tx.pushSubscription.create({ data: { signInId, endpoint, origin, ...keys } });
  });
}

function areUsable({ p256dh, auth }: NewPushSubscription['keys']): boolean {
  const point = Buffer.from(p256dh, 'base64url');
  try {
    ECDH.convertKey(point, 'prime256v1');
    return point.length === POINT_BYTES && Buffer.from(auth, 'base64url').length === AUTH_BYTES;
  } catch {
    return false;
  }
}
