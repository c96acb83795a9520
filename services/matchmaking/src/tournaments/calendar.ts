import { type FormatSettings, internal } from '@ludoteca/protocol';
import { type App, DAY_MS, fromNow, serve } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { seenBy } from './access';

const PAST_MS = 30 * DAY_MS;
const MAX_EVENTS = 500;

export function serveCalendar(app: App, { db, kit }: Lobby): void {
  serve(app, internal.calendar, async ({ params: { userId } }) => {
    const viewer = (await kit.signIns.cards([userId])).get(userId) ?? null;
    const rows = await db.tournament.findMany({
      where: { startsAt: { gt: fromNow(-PAST_MS) }, ...seenBy(viewer) },
      orderBy: { startsAt: 'asc' },
      take: MAX_EVENTS,
    });
    const tournaments = rows.map(({ id, name, game, startsAt, createdAt, status, settings }) => ({
      id: String(id),
      name,
      game,
      startsAt: (startsAt ?? createdAt).toISOString(),
      minutes: (settings as FormatSettings).minutes,
      isCancelled: status === 'cancelled',
    }));
    return { tournaments };
  });
}
