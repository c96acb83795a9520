import { api, Problem } from '@ludoteca/protocol';
import { type App, serve } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { limitRequests } from '../players';
import type { TopicTable } from '../socket/topic';
import { noteAsker, statusFor } from '../starts/devices';
import type { DailyQueue } from './daily-queue';
import { dailyTicketFeed } from './daily-tickets';
import type { Queue } from './queue';

export function serveQueue(app: App, { kit, games }: Lobby, queue: Queue, daily: DailyQueue): TopicTable {
  serve(app, api.queue.join, async ({ caller, body }) => {
    await limitRequests(kit, caller.id);
    const usualDays = games.mode(body.game, body.mode).daysPerTurn;
    if (usualDays) return daily.join(caller, { ...body, daysPerTurn: body.daysPerTurn ?? usualDays });
    if (body.daysPerTurn) throw new Problem(422, 'not-over-days', 'Only the `daily` queue is played over days.');
    await noteAsker(kit.redis, caller, 'queue');
    return queue.join(caller, body);
  });
  serve(app, api.queue.status, async ({ caller }) => statusFor(kit.redis, caller, await queue.status(caller.id)));
  serve(app, api.queue.leave, ({ caller }) => queue.leave(caller.id));
  serve(app, api.queue.playBot, async ({ caller }) => {
    await noteAsker(kit.redis, caller, 'queue');
    return { matchId: await queue.playBot(caller.id) };
  });
  serve(app, api.queue.daily, async ({ caller }) => ({
    tickets: await daily.ticketsOf(caller.id),
    wanted: await daily.wantedBesides(caller),
  }));
  serve(app, api.queue.leaveDaily, ({ caller, params }) => daily.leave(caller.id, params.game));
  return { 'daily-tickets': async ({ id }) => ({ feed: dailyTicketFeed(id), snapshot: () => daily.ticketsOf(id) }) };
}
