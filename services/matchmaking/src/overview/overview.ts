import { api, type LobbyOverview } from '@ludoteca/protocol';
import { type App, HOUR_MS, serve } from '@ludoteca/service-kit';
import { Gauge } from 'prom-client';
import type { Lobby } from '../lobby';
import type { Queue } from '../queue/queue';
import { byQueue, readTickets } from '../queue/tickets';
import { medianWaitMs, readWaits, WAITS_KEPT_MS } from '../queue/waits';
import { keys } from '../store/keys';

const SAMPLE_SPAN_MS = 5 * 60 * 1000;
const SAMPLE_EVERY_MS = 30_000;
const SAMPLES_KEPT_MS = 30 * 24 * HOUR_MS;

/** The lobby's figures, for the console and for Prometheus. */
export function serveOverview(app: App, lobby: Lobby, queue: Queue): void {
  const { kit, db, presence } = lobby;
  kit.life.every(SAMPLE_EVERY_MS, 'sample the lobby', () => sample(lobby));

  serve(app, api.adminLobby.overview, async ({ query }) => {
    await sample(lobby);
    const from = new Date(Date.now() - query.hours * HOUR_MS);
    const samples = await db.lobbySample.findMany({ where: { at: { gte: from } }, orderBy: { at: 'asc' } });
    return {
      online: await presence.count(),
      tables: await kit.redis.hlen(keys.tables),
      openReports: await db.report.count({ where: { status: 'open' } }),
      queues: await queueFigures(lobby),
      history: samples.map(({ at, ...figures }) => ({ at: at.toISOString(), ...figures })),
    };
  });

  new Gauge({
    name: 'ludoteca_queue_tickets',
    help: 'Players waiting in a queue. Every copy reports the whole club',
    labelNames: ['game', 'mode'],
    registers: [kit.metrics],
    collect() {
      this.reset();
      for (const { game, mode, waiting } of queue.sizes) this.set({ game, mode }, waiting);
    },
  });
}

async function queueFigures({ kit }: Lobby): Promise<LobbyOverview['queues']> {
  const now = Date.now();
  const [tickets, waits] = await Promise.all([readTickets(kit.redis), readWaits(kit.redis, now - WAITS_KEPT_MS, now)]);
  const waiting = tickets.map(({ game, mode, since }) => ({ game, mode, waitedMs: now - since, isWaiting: true }));
  return byQueue([...waiting, ...waits.map((wait) => ({ ...wait, isWaiting: false }))]).map((all) => {
    const [{ game, mode }] = all;
    const ended = all.filter(({ isWaiting }) => !isWaiting);
    return {
      game,
      mode,
      waiting: all.length - ended.length,
      longestWaitMs: all.reduce((longest, { isWaiting, waitedMs }) => Math.max(longest, isWaiting ? waitedMs : 0), 0),
      matched: ended.length,
      medianWaitMs: medianWaitMs(ended),
    };
  });
}

/** Every copy may do this at any time: the waits are counted afresh, and of those online the most is kept. */
async function sample({ kit, db, presence }: Lobby): Promise<void> {
  const now = Date.now();
  const online = await presence.count();
  const spanOf = (time: number): number => time - (time % SAMPLE_SPAN_MS);
  // The span before may have had its last waits since the last sample.
  for (const at of new Set([spanOf(now - 2 * SAMPLE_EVERY_MS), spanOf(now)])) {
    const waits = await readWaits(kit.redis, at, at + SAMPLE_SPAN_MS - 1);
    await db.$executeRaw`
      INSERT INTO matchmaking.lobby_samples AS kept (at, online, matched, median_wait_ms)
      VALUES (${new Date(at)}, ${at === spanOf(now) ? online : 0}, ${waits.length}, ${medianWaitMs(waits)})
      ON CONFLICT (at) DO UPDATE
      SET online = greatest(kept.online, excluded.online), matched = excluded.matched, median_wait_ms = excluded.median_wait_ms`;
  }
  await db.lobbySample.deleteMany({ where: { at: { lt: new Date(now - SAMPLES_KEPT_MS) } } });
}
