import type { Database } from '@ludoteca/db';
import { WITH_NEWS } from './inbox';

/** For a user's download. It leaves out the secrets in their links and subscriptions. */
export async function noticeDataOf(db: Database, userId: string): Promise<Record<string, unknown>> {
  const [inbox, settings, push] = await Promise.all([
    db.notice.findMany({ where: { userId, ...WITH_NEWS }, select: { at: true, readAt: true, news: true } }),
    db.contact.findUnique({
      where: { userId },
      select: { muted: true, digest: true, language: true, timeZone: true, mailedAt: true },
    }),
    db.pushSubscription.findMany({ where: { signIn: { userId } }, select: { signInId: true, endpoint: true } }),
  ]);
  return { inbox, settings, push };
}
