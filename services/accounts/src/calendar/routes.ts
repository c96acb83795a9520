import { API_PREFIX, api, internal, Problem } from '@ludoteca/protocol';
import { type App, callService, HOUR_MS, serve } from '@ludoteca/service-kit';
import type { FastifyRequest } from 'fastify';
import type { Accounts } from '../accounts';
import { newToken } from '../auth/tokens';
import { originOf } from '../auth/visitor';
import { readBrand } from '../brand/brand';
import { contactOf, languageOf } from '../notices/contacts';
import { banOf } from '../users/views';

/** A calendar program cannot sign in, so each member has a secret address that stands for them. */
export function serveCalendar(app: App, accounts: Accounts): void {
  const { db, config } = accounts;
  const linkTo = (token: string, request: FastifyRequest): { url: string } => ({
    url: `${originOf(config, request)}${API_PREFIX}/calendars/${token}/tournaments.ics`,
  });

  serve(app, api.calendar.link, async ({ caller, request }) =>
    linkTo((await contactOf(db, caller.id)).calendarToken, request),
  );
  serve(app, api.calendar.renewLink, async ({ caller, request }) => {
    const { userId } = await contactOf(db, caller.id);
    const { token } = newToken();
    await db.contact.update({ where: { userId }, data: { calendarToken: token } });
    return linkTo(token, request);
  });
  serve(app, api.calendar.feed, async ({ params, request, reply }) => {
    const contact = await db.contact.findUnique({ where: { calendarToken: params.token }, include: { user: true } });
    if (!contact || banOf(contact.user))
      throw new Problem(403, 'forbidden', 'This calendar’s address no longer works.');
    const feed = await feedFor(accounts, contact.userId, originOf(config, request));
    reply.type('text/calendar; charset=utf-8');
    return feed;
  });
}

async function feedFor({ db, config, catalog }: Accounts, userId: string, origin: string): Promise<string> {
  const { default: ical, ICalEventStatus } = await import('ical-generator');
  const { tournaments } = await callService(config, internal.calendar, { userId });
  const language = await languageOf(db, userId);
  const calendar = ical({
    name: (await readBrand(db)).name,
    prodId: '//Ludoteca//Tournaments//EN',
    ttl: HOUR_MS / 1000,
  });
  for (const { id, name, game, startsAt, minutes, isCancelled } of tournaments) {
    const url = `${origin}/tournaments/${id}`;
    calendar.createEvent({
      id: `tournament-${id}@${new URL(origin).hostname}`,
      start: new Date(startsAt),
      end: new Date(Date.parse(startsAt) + (minutes ? minutes * 60_000 : HOUR_MS)),
      summary: name,
      description: `${catalog.nameOf(game, language)}\n${url}`,
      url,
      status: isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    });
  }
  return calendar.toString();
}
