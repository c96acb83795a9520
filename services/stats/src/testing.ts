import { randomUUID } from 'node:crypto';
import { Catalog, loadGame } from '@ludoteca/catalog';
import { type Client, createClient } from '@ludoteca/client';
import { type Achievement, createHeader, type Entry, type Header, newSeed } from '@ludoteca/engine';
import { startTestStores } from '@ludoteca/local-stores/testing';
import { withMatchStore } from '@ludoteca/match-store';
import { type GameStats, internal } from '@ludoteca/protocol';
import {
  type App,
  baseConfig,
  createApp,
  type Environment,
  type Kit,
  notFound,
  roleIn,
  serve,
  type UserCard,
} from '@ludoteca/service-kit';
import { openStorage } from '@ludoteca/service-kit/database';
import { signInTestUser, startTestService } from '@ludoteca/service-kit/testing';
import { buildApp } from './app';
import { type Finished, settle } from './archive/settle';
import { type Config, config } from './config';
import type { Stats } from './stats';

export interface TestPlayer extends UserCard {
  client: Client;
  friends: string[];
}

/** Players, and the names of bots. */
type Seats = (TestPlayer | string)[];

interface Details extends Partial<Header> {
  entries?: Entry[];
  achievements?: Achievement[];
  abandoned?: number[];
}

/** The service in this process on stores of its own, and ways to feed it results. */
export interface TestStats extends Stats {
  /** For `callService`. */
  addresses: Config;
  admin: Client;
  /** The jobs that accounts has been sent. */
  heard: object[];
  /** The matches that matchmaking is to name as reported. */
  reported: string[];
  player(fields?: Partial<UserCard>): Promise<TestPlayer>;
  players(count: number): Promise<TestPlayer[]>;
  /** Settles a match, and gives its id. */
  play(...match: Parameters<typeof finished>): Promise<string>;
  /** Hands a match over as simulation does, through the match store and a job. */
  announce(match: Finished): Promise<void>;
  stop(): Promise<void>;
}

/** A rated, public duel of trio unless `details` say otherwise. Without ranks, it was aborted. */
export async function finished(
  seats: Seats,
  ranks?: number[],
  { game = 'trio', entries = [], achievements = [], abandoned, ...fields }: Details = {},
): Promise<Finished> {
  const declared = await loadGame(game);
  const header = createHeader(declared, {
    id: randomUUID(),
    seed: newSeed(),
    seats: seats.map((seat) =>
      typeof seat === 'string' ? { type: 'bot', bot: seat } : { type: 'user', userId: seat.id },
    ),
    mode: declared.modes[0]?.id,
    rated: true,
    visibility: 'public',
    createdAt: Date.now(),
    ...fields,
  });
  const outcome = ranks && { reason: 'test', ranks, abandoned };
  return { log: { header, entries }, outcome, endedAt: Date.now(), achievements };
}

export async function statsOf({ name, client }: TestPlayer, game = 'trio'): Promise<GameStats | undefined> {
  return (await client.stats.ofUser({ name })).games[game];
}

export async function startTestStats(settings: Environment = {}): Promise<TestStats> {
  const users: TestPlayer[] = [];
  const heard: object[] = [];
  const reported: string[] = [];
  const stores = await startTestStores();
  const matchmaking = await startTestService('matchmaking', baseConfig, (kit) => playLobby(kit, reported), stores);
  const accounts = await startTestService('accounts', baseConfig, (kit) => playAccounts(kit, users, heard), stores);
  const service = await startTestService('stats', config, buildApp, stores, {
    LUDOTECA_ACCOUNTS_URL: accounts.url,
    LUDOTECA_MATCHMAKING_URL: matchmaking.url,
    ...settings,
  });
  const { url } = service;
  const kit = await withMatchStore(service.kit);
  const stats: Stats = { kit, catalog: await Catalog.open(kit), ...openStorage(kit) };

  async function player(fields?: Partial<UserCard>): Promise<TestPlayer> {
    const card = await signInTestUser(kit, fields);
    const user = { ...card, client: createClient({ url, token: card.token }), friends: [] };
    users.push(user);
    return user;
  }
  return {
    ...stats,
    addresses: { ...kit.config, LUDOTECA_STATS_URL: url },
    admin: (await player({ role: 'admin' })).client,
    heard,
    reported,
    player,
    players: (count) => Promise.all(Array.from({ length: count }, () => player())),
    async play(...match) {
      const job = await finished(...match);
      await settle(stats, job);
      return job.log.header.id;
    },
    async announce({ log, endedAt, ...ending }) {
      await kit.matches.put(log, { heardAt: endedAt });
      await kit.jobs.publish('match.finished', { ...ending, matchId: log.header.id, seq: log.entries.length });
    },
    async stop() {
      await service.stop();
      await accounts.stop();
      await matchmaking.stop();
      await stores.stop();
    },
  };
}

async function playLobby(kit: Kit, reported: string[]): Promise<App> {
  const app = await createApp(kit);
  serve(app, internal.reportedMatches, async () => ({ matchIds: reported }));
  return app;
}

/** Accounts' part: names, friends, classes, and the jobs that stats sends it. */
async function playAccounts(kit: Kit, users: readonly TestPlayer[], heard: object[]): Promise<App> {
  const app = await createApp(kit);
  function find(test: (user: TestPlayer) => boolean): TestPlayer {
    const user = users.find(test);
    if (!user) throw notFound('user');
    return user;
  }
  serve(app, internal.userNamed, async ({ params }) => find(({ name }) => name === params.name));
  serve(app, internal.friends, async ({ params }) => ({ userIds: find(({ id }) => id === params.userId).friends }));
  serve(app, internal.group, async ({ params: { id } }) => {
    const members = users.flatMap((user) => {
      const role = roleIn(user, id);
      return role ? [{ userId: user.id, role }] : [];
    });
    const facts = { name: 'Class', description: '', settings: null, createdAt: new Date().toISOString() };
    return { id, kind: 'class' as const, ...facts, archivedAt: null, memberCount: members.length, members };
  });
  const hear = async (data: object): Promise<void> => void heard.push(data);
  kit.jobs.work({ 'match.settled': hear, 'match.voided': hear, 'audit.recorded': hear, 'notice.sent': hear });
  return app;
}
