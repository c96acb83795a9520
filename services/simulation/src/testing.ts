import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, createClient, type MatchConnection, newId } from '@ludoteca/client';
import type { MatchLog } from '@ludoteca/engine';
import { startTestStores } from '@ludoteca/local-stores/testing';
import { type MatchKit, newMatchId, withMatchStore } from '@ludoteca/match-store';
import { internal, type JobData, type MatchRequest } from '@ludoteca/protocol';
import {
  type App,
  type BaseConfig,
  baseConfig,
  createApp,
  type Environment,
  type Kit,
  notFound,
  type RunningService,
  serve,
  type UserCard,
} from '@ludoteca/service-kit';
import { signInTestUser, startTestService } from '@ludoteca/service-kit/testing';
import { buildApp } from './app';
import { type Config, config } from './config';

const POLL_MS = 25;

export interface TestPlayer extends UserCard {
  token: string;
  client: Client;
}

/** Simulation nodes on real stores, with one small service beside them in the parts of stats and accounts. */
export class Rig {
  /** What stats was sent, by match id. */
  readonly finished = new Map<string, JobData<'match.finished'> & { log: MatchLog; endedAt: number }>();
  kit!: MatchKit;
  private readonly nodes: RunningService<Config>[] = [];
  private readonly connections: MatchConnection[] = [];
  private stores!: Awaited<ReturnType<typeof startTestStores>>;
  private neighbour!: RunningService<BaseConfig>;

  private constructor(private readonly settings: Environment) {}

  static async start(settings: Environment = {}): Promise<Rig> {
    const rig = new Rig(settings);
    rig.stores = await startTestStores();
    rig.neighbour = await startTestService('stats', baseConfig, (kit) => rig.buildNeighbour(kit), rig.stores);
    await rig.addNode();
    return rig;
  }

  get node(): RunningService<Config> {
    return this.nodes.at(-1) as RunningService<Config>;
  }

  async addNode(settings: Environment = {}): Promise<RunningService<Config>> {
    const node = await startTestService('simulation', config, buildApp, this.stores, {
      LUDOTECA_STATS_URL: this.neighbour.url,
      LUDOTECA_ACCOUNTS_URL: this.neighbour.url,
      LUDOTECA_LOG_LEVEL: 'silent',
      ...this.settings,
      ...settings,
    });
    this.nodes.push(node);
    return node;
  }

  /** Stops the newest node and starts another on its port, as a redeploy would. */
  async redeploy(): Promise<void> {
    const { url, stop } = this.node;
    await stop();
    await this.addNode({ LUDOTECA_PORT: new URL(url).port });
  }

  async player(fields: Partial<UserCard> = {}): Promise<TestPlayer> {
    const user = await signInTestUser(this.kit, fields);
    return { ...user, client: createClient({ url: this.node.url, token: user.token }) };
  }

  players(count: number): Promise<TestPlayer[]> {
    return Promise.all(Array.from({ length: count }, () => this.player()));
  }

  /** Asks for a match as matchmaking would, and waits until it exists. A string seats that bot. */
  async request(
    game: string,
    seats: (TestPlayer | string)[],
    options: unknown = {},
    more: Partial<JobData<'match.requested'>> = {},
  ): Promise<string> {
    const request: MatchRequest = {
      matchId: newMatchId(),
      game,
      options,
      mode: null,
      rated: false,
      visibility: 'public',
      origin: { type: 'table' },
      seats: seats.map((seat) =>
        typeof seat === 'string' ? { type: 'bot', bot: seat } : { type: 'user', userId: seat.id },
      ),
      ...more,
    };
    await this.kit.jobs.publish('match.requested', request);
    while ((await this.kit.matches.statuses([request.matchId]))[0] === 'unknown') await sleep(POLL_MS);
    return request.matchId;
  }

  async join(player: TestPlayer, id: string): Promise<MatchConnection> {
    const connection = player.client.joinMatch(id);
    this.connections.push(connection);
    await connection.until();
    return connection;
  }

  /** Over HTTP, trying again while the match is on the move. */
  async act({ client }: TestPlayer, matchId: string, action: unknown, more: object = {}): Promise<number> {
    const request = { matchId, id: newId(), action, ...more };
    return (await patiently(() => client.matches.act(request))).seq;
  }

  async stop(): Promise<void> {
    for (const connection of this.connections) connection.close();
    for (const service of [...this.nodes, this.neighbour]) await service.stop();
    await this.stores.stop();
  }

  private async buildNeighbour(kit: Kit): Promise<App> {
    this.kit = await withMatchStore(kit);
    const app = await createApp(kit);
    serve(app, internal.holdings, async () => ({ goods: { push: 2 }, save: null }));
    serve(
      app,
      internal.archivedMatch,
      async ({ params }) => this.finished.get(params.id) ?? Promise.reject(notFound('match')),
    );
    serve(app, internal.archivedFacts, async ({ params }) => {
      const finished = this.finished.get(params.id);
      if (!finished) throw notFound('match');
      return { ...finished, match: finished.log.header };
    });
    kit.jobs.work({
      'match.started': async () => {},
      'match.finished': async (job) => {
        const log = await this.kit.matches.log(job.matchId);
        if (log) this.finished.set(job.matchId, { ...job, log, endedAt: Date.now() });
      },
    });
    return app;
  }
}

export async function patiently<Reply>(call: () => Promise<Reply>): Promise<Reply> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if ((error as { code?: string }).code !== 'match-moving') throw error;
      await sleep(POLL_MS);
    }
  }
}
