import { randomBytes } from 'node:crypto';
import { type Client, createClient, type ListState, type LobbyConnection } from '@ludoteca/client';
import { createDatabase, type Database } from '@ludoteca/db';
import { createHeader, type Header } from '@ludoteca/engine';
import { startTestStores } from '@ludoteca/local-stores/testing';
import { matchKeys } from '@ludoteca/match-store/keys';
import {
  JOB_VERSION,
  type JobData,
  type MatchNotice,
  type MatchRequest,
  type Topic,
  type Topics,
  userSchema,
} from '@ludoteca/protocol';
import type { Environment, RunningService, UserCard } from '@ludoteca/service-kit';
import { signInTestUser, startTestService } from '@ludoteca/service-kit/testing';
import { buildApp } from '../app';
import { type Config, config } from '../config';
import { Games } from '../games';
import { Neighbours } from './neighbours';

export interface TestPlayer extends UserCard {
  token: string;
  client: Client;
}

export interface TestVisitor {
  lobby: LobbyConnection;
  matches: MatchNotice[];
  /** Follows a topic. What it gives always holds the latest state. */
  watch<Name extends Topic>(topic: Name): ListState<Topics[Name]>;
}

type Stores = Awaited<ReturnType<typeof startTestStores>>;

/** Two copies of matchmaking on real stores, with the other services' part played by the test. */
export class TestClub {
  readonly copies: RunningService<Config>[] = [];
  /** Every match that has been created, in order. */
  readonly headers: Header[] = [];
  readonly db: Database;
  private readonly connections: LobbyConnection[] = [];
  private playerCount = 0;

  private constructor(
    readonly stores: Stores,
    readonly neighbours: Neighbours,
    private readonly environment: Environment,
  ) {
    this.db = createDatabase(stores.databaseUrl);
  }

  static async start(environment: Environment = {}): Promise<TestClub> {
    const stores = await startTestStores();
    const neighbours = await Neighbours.start(stores);
    const club = new TestClub(stores, neighbours, {
      LUDOTECA_STATS_URL: neighbours.url,
      LUDOTECA_ACCOUNTS_URL: neighbours.url,
      LUDOTECA_QUEUE_RATING_PATIENCE_MS: '10000',
      LUDOTECA_LEAVE_GRACE_MS: '200',
      ...environment,
    });
    await club.startCopies();
    const games = await Games.load((club.copies[0] as RunningService<Config>).kit);
    neighbours.kit.jobs.work({ 'match.requested': (request) => club.create(games, request) });
    return club;
  }

  /** On the same ports, so that clients find the service again. */
  async restart(whileDown?: () => Promise<unknown>, environment: Environment = {}): Promise<void> {
    const ports = this.copies.map(({ url }) => new URL(url).port);
    await Promise.all(this.copies.splice(0).map((copy) => copy.stop()));
    await whileDown?.();
    await this.startCopies(ports, environment);
  }

  /** Players take turns between the copies. */
  async player(fields: Partial<UserCard> = {}): Promise<TestPlayer> {
    const { url } = this.copies[this.playerCount++ % this.copies.length] as RunningService<Config>;
    const user = await signInTestUser(this.neighbours.kit, fields);
    return { ...user, client: createClient({ url, token: user.token }) };
  }

  players(count: number): Promise<TestPlayer[]> {
    return Promise.all(Array.from({ length: count }, () => this.player()));
  }

  /** Resolves once the socket is open and has been told of the queue. */
  async visit({ client }: Pick<TestPlayer, 'client'>): Promise<TestVisitor> {
    const lobby = client.joinLobby();
    const matches: MatchNotice[] = [];
    this.connections.push(lobby);
    lobby.matches.listen((notice) => matches.push(notice));
    await new Promise<void>((resolve) => lobby.changed.listen(({ queue }) => queue && resolve()));
    return {
      lobby,
      matches,
      watch<Name extends Topic>(topic: Name) {
        const latest: ListState<Topics[Name]> = { items: undefined, problem: undefined };
        lobby.watch(topic, (state) => Object.assign(latest, state));
        return latest;
      },
    };
  }

  matchesOf({ id }: { id: string }): Header[] {
    return this.headers.filter(({ seats }) => seats.some((seat) => seat.type === 'user' && seat.userId === id));
  }

  /** A rated match is public, and any other private. */
  async startDuel(from: TestPlayer, to: TestPlayer, { rated = false } = {}): Promise<{ id: string }> {
    const { id } = await from.client.challenges.create({ userId: to.id, game: 'trio', mode: 'duel', rated });
    await to.client.challenges.accept({ id });
    for (;;) {
      const queue = await to.client.queue.status();
      if (queue.status === 'matched') return { id: queue.matchId };
    }
  }

  /** As accounts does after any change to a user. */
  async announce(user: UserCard, change: Partial<JobData<'user.changed'>> = {}): Promise<void> {
    const unchanged = {
      ...userSchema.parse(user),
      revision: 2,
      createdAt: new Date().toISOString(),
      ban: null,
      deleted: false,
    };
    await this.neighbours.kit.jobs.publish('user.changed', { ...unchanged, ...change });
  }

  async deleteUser(user: UserCard): Promise<void> {
    await this.neighbours.kit.signIns.removeCard(user.id);
    await this.announce(user, { deleted: true });
  }

  /** As simulation does when others have left or all have paused. */
  async holdOnly(matchId: string, userIds: string[]): Promise<void> {
    await this.neighbours.kit.redis.hset(matchKeys.match(matchId), 'held', userIds.join(' '));
  }

  /** As simulation does with the last entry. */
  async end(matchId: string): Promise<void> {
    await this.neighbours.kit.redis.hset(matchKeys.match(matchId), 'status', 'ended');
  }

  /** Ends a match and archives it. Without ranks, it was aborted. */
  async settle(matchId: string, ranks?: number[], spoiltBy?: number, entries?: number): Promise<void> {
    const { kit, archive } = this.neighbours;
    const log = await kit.matches.log(matchId);
    if (!log) throw new Error(`There is no match ${matchId}.`);
    const outcome = ranks && { reason: 'score', ranks };
    const { seed, version, ...match } = log.header;
    const facts = { match, outcome, spoiltBy, entries, endedAt: Date.now() };
    archive.set(matchId, facts);
    await kit.redis
      .multi()
      .hset(matchKeys.match(matchId), 'status', 'settled')
      .hdel(matchKeys.match(matchId), 'header')
      .exec();
    await kit.jobs.queue('matchmaking').add('match.settled', {
      version: JOB_VERSION,
      data: { ...facts, results: [], payouts: [] },
    });
  }

  closeSockets(): void {
    for (const connection of this.connections.splice(0)) connection.close();
  }

  async stop(): Promise<void> {
    this.closeSockets();
    await Promise.all(this.copies.map((copy) => copy.stop()));
    await this.neighbours.stop();
    await this.db.$disconnect();
    await this.stores.stop();
  }

  private async startCopies(ports = ['0', '0'], environment: Environment = {}): Promise<void> {
    for (const port of ports) {
      const settings = { ...this.environment, ...environment, LUDOTECA_PORT: port };
      this.copies.push(await startTestService('matchmaking', config, buildApp, this.stores, settings));
    }
  }

  private async create(games: Games, asked: MatchRequest): Promise<void> {
    const { kit } = this.neighbours;
    const { matchId: id, ...request } = asked;
    if (this.neighbours.losesRequests) {
      this.neighbours.lostRequests++;
      return;
    }
    const fields = { ...request, id, seed: randomBytes(32).toString('hex'), createdAt: Date.now() };
    const header = createHeader(games.get(request.game), { ...fields, policy: games.policyOf(asked) });
    if (await kit.matches.put({ header, entries: [] }, { heardAt: Date.now() })) this.headers.push(header);
    await kit.jobs.queue('matchmaking').add('match.started', { version: JOB_VERSION, data: { match: header } });
  }
}
