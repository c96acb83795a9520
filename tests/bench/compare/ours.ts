import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { decodeFrame, encodeInput } from '@ludoteca/engine';
import { freePort, launch } from '@ludoteca/local-stores';
import { type MatchKit, newMatchId, withMatchStore } from '@ludoteca/match-store';
import { MATCH_SOCKET_PREFIX } from '@ludoteca/protocol';
import { baseConfig, openKit, readConfig } from '@ludoteca/service-kit';
import { signInTestUser, testEnvironment } from '@ludoteca/service-kit/testing';
import WebSocket from 'ws';
import { urlOf } from '../../../apps/cli/src/club/addresses';
import { DataFolder } from '../../../apps/cli/src/club/data-folder';
import { CLI, environmentWith } from '../../support/cli';
import { type Club, type ClubPlan, startClub } from '../../support/club';
import { eventually } from '../../support/matches';
import type { Duel, Racer } from './load';
import { withDescendants } from './usage';

/** One machine stands in for thousands of addresses. Nothing else differs from a club as installed. */
const SETTINGS = { LUDOTECA_SOCKETS_PER_ADDRESS: '50000', LUDOTECA_ADDRESS_REQUESTS_PER_MINUTE: '1000000' };
const INPUT_LEAD_TICKS = 5;

interface User {
  id: string;
  token: string;
}

interface DuelPlan {
  game?: string;
  options?: object;
  actionAt?(turn: number): object;
  /** As the SDK does, by default. */
  wantsChanges?: boolean;
}

export interface OurDuel extends Duel {
  matchId: string;
  reconnect(): Promise<void>;
  close(): void;
}

export interface OurRacer extends Racer {
  confirmedTick: number;
}

/** A real club, through its public port: every player is signed in, every message validated, and Redis runs with `appendfsync always`. */
export class Ours {
  /** Refusals, and sockets that the server closed. */
  errors = 0;
  /** By the players' sockets, with their frames' heads. */
  bytesReceived = 0;
  readonly sockets = new Set<WebSocket>();
  private readonly idleUsers: User[] = [];
  private readonly gateways: string[];
  private readonly background: Promise<unknown>[] = [];
  private connections = 0;

  private constructor(
    readonly club: Club,
    readonly kit: MatchKit,
  ) {
    this.gateways = [club.url];
  }

  static async start(plan?: ClubPlan): Promise<Ours> {
    const club = await startClub({ env: SETTINGS, ...plan });
    return new Ours(
      club,
      await withMatchStore(await openKit('gateway', readConfig(baseConfig, testEnvironment(club.stores)))),
    );
  }

  pids(...names: string[]): number[] {
    return names.flatMap((name) => this.club.processes(name).map(({ pid }) => pid));
  }

  /** The supervisor, and all below it. */
  everyPid(): number[] {
    return withDescendants(this.club.pid as number);
  }

  /** Sockets then take turns between the gateways. */
  async addGateway(): Promise<void> {
    const port = await freePort();
    const env = environmentWith({
      ...SETTINGS,
      ...new DataFolder(this.club.data).running()?.services,
      REDIS_URL: this.club.stores.redisUrl,
      LUDOTECA_PORT: String(port),
    });
    const child = launch({ command: process.execPath, args: [CLI, 'serve', 'gateway'], env }, () => {});
    this.kit.life.onStop(() => child.stop());
    await eventually(async () => (await fetch(`${urlOf(port)}/readyz`).catch(() => null))?.ok);
    this.gateways.push(urlOf(port));
  }

  async openDuel(plan: DuelPlan = {}): Promise<OurDuel> {
    const { game = 'counter', options = {}, actionAt = () => ({ type: 'add' }), wantsChanges = true } = plan;
    const users = await this.signIn(2);
    const matchId = await this.request(game, options, users);
    let sockets: WebSocket[] = [];
    let turn = 0;
    const receive = (seat: number, data: WebSocket.RawData): void => {
      const message = JSON.parse(String(data));
      if (message.type === 'error') this.errors++;
      if (message.type !== 'update' || seat === turn % 2) return;
      if (message.status === 'active') {
        if (message.turn <= turn) return;
        turn = message.turn;
      }
      duel.onSeen();
    };
    const duel: OurDuel = {
      matchId,
      onSeen() {},
      move: () =>
        sockets[turn % 2]?.send(JSON.stringify({ type: 'action', id: `move-${turn}`, turn, action: actionAt(turn) })),
      reconnect: async () => {
        for (const socket of sockets) this.close(socket);
        sockets = await this.join(matchId, users, `?changes=${wantsChanges}`);
        for (const [seat, socket] of sockets.entries()) socket.on('message', (data) => receive(seat, data));
      },
      close: () => {
        for (const socket of sockets) this.close(socket);
        this.idleUsers.push(...users);
      },
    };
    await duel.reconnect();
    return duel;
  }

  async openRace(game: string, options: object): Promise<OurRacer[]> {
    const users = await this.signIn(4);
    return (await this.join(await this.request(game, options, users), users)).map((socket, seat) => {
      const racer = {
        confirmedTick: 0,
        hold: (input: number) =>
          socket.send(encodeInput({ seat, serial: 1, tick: racer.confirmedTick + INPUT_LEAD_TICKS, input })),
      };
      socket.on('message', (data: Buffer, isBinary) => {
        if (isBinary) racer.confirmedTick = decodeFrame(data).until;
        else if (JSON.parse(String(data)).type === 'error') this.errors++;
      });
      socket.send(JSON.stringify({ type: 'ready' }));
      return racer;
    });
  }

  /** Resolves at the server's first message. */
  async connect(path: string, token: string): Promise<WebSocket> {
    const gateway = this.gateways[this.connections++ % this.gateways.length];
    const socket = new WebSocket(`${gateway}${path}`, { headers: { authorization: `Bearer ${token}` } });
    await once(socket, 'message');
    this.sockets.add(socket);
    return socket.on('close', () => {
      if (this.sockets.delete(socket)) this.errors++;
    });
  }

  close(socket: WebSocket): void {
    this.sockets.delete(socket);
    socket.terminate();
  }

  /** For work that may still be going on when the measurement ends. */
  inBackground<T>(work: Promise<T>): Promise<T> {
    this.background.push(work.catch(() => this.errors++));
    return work;
  }

  async stop(): Promise<void> {
    await Promise.all(this.background);
    for (const socket of this.sockets) this.close(socket);
    await this.kit.life.stop();
    await this.club.stop();
    for (const line of this.club.output) if (line.startsWith('{"level":"warn"')) console.error(line);
  }

  /** Players whose match is over come back, so that a long run does not fill Redis with sign-ins. */
  private signIn(count: number): Promise<User[]> {
    return Promise.all(Array.from({ length: count }, () => this.idleUsers.shift() ?? signInTestUser(this.kit)));
  }

  private async join(matchId: string, users: User[], query = ''): Promise<WebSocket[]> {
    const sockets = await Promise.all(
      users.map(({ token }) => this.connect(MATCH_SOCKET_PREFIX + matchId + query, token)),
    );
    return sockets.map((socket) =>
      socket.on('message', ({ length }: Buffer) => {
        this.bytesReceived += length + (length < 126 ? 2 : 4);
      }),
    );
  }

  /** Asks for a match as matchmaking would. */
  private async request(game: string, options: object, users: User[]): Promise<string> {
    const { kit } = this;
    const matchId = newMatchId();
    const seats = users.map(({ id }) => ({ type: 'user' as const, userId: id }));
    await kit.jobs.publish('match.requested', {
      matchId,
      game,
      options,
      seats,
      mode: null,
      rated: false,
      visibility: 'public',
      origin: { type: 'table' },
    });
    for (let tries = 0; (await kit.matches.statuses([matchId]))[0] === 'unknown'; tries++) {
      if (tries === 3000) throw new Error('A requested match was never created.');
      await sleep(10);
    }
    return matchId;
  }
}

export async function withClub<T>(work: (ours: Ours) => Promise<T>, plan?: ClubPlan): Promise<T> {
  const ours = await Ours.start(plan);
  try {
    return await work(ours);
  } finally {
    await ours.stop();
  }
}
