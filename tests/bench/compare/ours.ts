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
import { type Club, startClub } from '../../support/club';
import { eventually } from '../../support/matches';
import type { Duel, Racer } from './load';

/** One machine stands in for thousands of addresses. Nothing else differs from a club as installed. */
const SETTINGS = { LUDOTECA_SOCKETS_PER_ADDRESS: '50000', LUDOTECA_ADDRESS_REQUESTS_PER_MINUTE: '1000000' };
const INPUT_LEAD_TICKS = 5;

export type Door = 'direct' | 'gateway';

interface User {
  id: string;
  token: string;
}

export interface OurRacer extends Racer {
  confirmedTick: number;
}

/** A real club: every player is signed in, every message validated, and Redis runs with `appendfsync always`. */
export class Ours {
  /** Refusals, and sockets that the server closed. */
  errors = 0;
  private readonly sockets = new Set<WebSocket>();
  private readonly idleUsers: User[] = [];
  private readonly gateways: string[];
  private connections = 0;

  private constructor(
    readonly club: Club,
    readonly kit: MatchKit,
  ) {
    this.gateways = [club.url];
  }

  static async start(): Promise<Ours> {
    const club = await startClub({ env: SETTINGS });
    return new Ours(
      club,
      await withMatchStore(await openKit('gateway', readConfig(baseConfig, testEnvironment(club.stores)))),
    );
  }

  pids(...names: string[]): number[] {
    return names.flatMap((name) => this.club.processes(name).map(({ pid }) => pid));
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

  /** `actionAt` gives the action of each turn. */
  async openDuel(
    door: Door,
    game = 'counter',
    options = {},
    actionAt = (_turn: number): object => ({ type: 'add' }),
  ): Promise<Duel & { close(): void }> {
    const users = await this.signIn(2);
    const sockets = await this.seat(door, game, options, users);
    let turn = 0;
    const duel = {
      onSeen() {},
      move: () =>
        sockets[turn % 2]?.send(JSON.stringify({ type: 'action', id: `move-${turn}`, turn, action: actionAt(turn) })),
      close: () => {
        for (const socket of sockets) this.close(socket);
        this.idleUsers.push(...users);
      },
    };
    sockets.forEach((socket, seat) => {
      socket.on('message', (data) => {
        const message = JSON.parse(String(data));
        if (message.type === 'error') this.errors++;
        if (message.type !== 'update' || message.turn === turn || message.turn % 2 !== seat) return;
        turn = message.turn;
        duel.onSeen();
      });
    });
    return duel;
  }

  async openRace(door: Door, game: string, options: object): Promise<OurRacer[]> {
    return (await this.seat(door, game, options, await this.signIn(4))).map((socket, seat) => {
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
  async connect(door: Door, path: string, token: string): Promise<WebSocket> {
    const gateway = this.gateways[this.connections++ % this.gateways.length];
    const origin = door === 'gateway' ? gateway : await this.kit.matches.nodes.locate();
    const socket = new WebSocket(`${origin}${path}`, { headers: { authorization: `Bearer ${token}` } });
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

  async stop(): Promise<void> {
    for (const socket of this.sockets) this.close(socket);
    await this.kit.life.stop();
    await this.club.stop();
    for (const line of this.club.output) if (line.startsWith('{"level":"warn"')) console.error(line);
  }

  /** Players whose match is over come back, so that a long run does not fill Redis with sign-ins. */
  private signIn(count: number): Promise<User[]> {
    return Promise.all(Array.from({ length: count }, () => this.idleUsers.shift() ?? signInTestUser(this.kit)));
  }

  /** Asks for the match as matchmaking would, and connects its players. */
  private async seat(door: Door, game: string, options: object, users: User[]): Promise<WebSocket[]> {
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
    return Promise.all(users.map(({ token }) => this.connect(door, MATCH_SOCKET_PREFIX + matchId, token)));
  }
}

export async function withClub<T>(work: (ours: Ours) => Promise<T>): Promise<T> {
  const ours = await Ours.start();
  try {
    return await work(ours);
  } finally {
    await ours.stop();
  }
}
