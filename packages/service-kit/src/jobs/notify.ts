import type { News } from '@ludoteca/protocol';
import type { Kit } from '../kit';

/**
 * Tells users, in their inbox and by push or email. A user has one notice per `subject`, such as `challenge:<id>`:
 * later news replaces it, and null takes it back. The deed is done by now, so a failure here is only logged.
 */
export function notify({ jobs, life }: Kit, userIds: string[], subject: string, news: News | null): void {
  if (userIds.length === 0) return;
  life.detach('send a notice', jobs.publish('notice.sent', { userIds, subject, news, at: Date.now() }));
}
