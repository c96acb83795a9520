import { setTimeout as sleep } from 'node:timers/promises';
import { LOBBY_SOCKET_PATH } from '@ludoteca/protocol';
import { signInTestUser } from '@ludoteca/service-kit/testing';
import type WebSocket from 'ws';
import { chessTables } from './chess-tables';
import { openMany, pace, steer } from './load';
import { atMost, type Measure } from './measure';
import { type Ours, withClub } from './ours';
import { cpuMs, percentile, pssMib } from './usage';

/** How many are online at once. All have the lobby open, and these shares of them are playing. */
const SIZES = { small: 40, middling: 600, large: 6000 };
const IN_CHESS = 0.6;
const IN_RACES = 0.1;
const MOVE_EVERY_SECONDS = 5;
/** As the SDK does. */
const PING_EVERY_MS = 1500;
const PING_SLICES = 30;
const READY = 16;
const WARM_UP_MS = 5000;
const RUN_MS = 20_000;

export async function clubSizes(): Promise<Measure[]> {
  const measures: Measure[] = [];
  for (const [size, online] of Object.entries(SIZES)) {
    const plan = { singleProcess: size === 'small' };
    measures.push(...(await withClub((ours) => evening(ours, `A ${size} club, ${online} online`, online), plan)));
  }
  return measures;
}

export async function openLobby(ours: Ours): Promise<WebSocket> {
  const socket = await ours.connect(LOBBY_SOCKET_PATH, (await signInTestUser(ours.kit)).token);
  for (const topic of ['online', 'tables', 'challenges', 'chat:lobby'])
    socket.send(JSON.stringify({ type: 'subscribe', topic }));
  return socket;
}

async function evening(ours: Ours, name: string, online: number): Promise<Measure[]> {
  await openMany(online, () => openLobby(ours));
  const tables = await chessTables(ours, (online * IN_CHESS) / 2);
  const racers = (await openMany((online * IN_RACES) / 4, () => ours.openRace('submarine', {}))).flat();
  const readied = racers.map((racer) => ({ hold: (input: number) => racer.hold(input | READY) }));
  const play = async (forMs: number): Promise<number[]> => {
    const moves = pace(tables, tables.length / MOVE_EVERY_SECONDS, forMs);
    await Promise.all([moves, steer(readied, 4, forMs), ping(ours, forMs)]);
    return moves;
  };

  await play(WARM_UP_MS);
  const pids = ours.everyPid();
  const [before, start] = [cpuMs(pids), performance.now()];
  const latencies = await play(RUN_MS);
  const corePercent = Math.round((100 * (cpuMs(pids) - before)) / (performance.now() - start));
  const note = `median ${percentile(latencies, 0.5).toFixed(1)} ms, of ${latencies.length} moves; ${corePercent}% of a core; ${Math.round(pssMib(pids))} MiB`;
  return [
    atMost(`${name}, errors`, [ours.errors], 0),
    atMost(`${name}, move to opponent, p99 ms`, [percentile(latencies, 0.99)], 50, note),
  ];
}

async function ping({ sockets }: Ours, forMs: number): Promise<void> {
  for (let slice = 0, end = performance.now() + forMs; performance.now() < end; slice++) {
    let index = 0;
    for (const socket of sockets)
      if (index++ % PING_SLICES === slice % PING_SLICES) socket.send('{"type":"ping","t":0}');
    await sleep(PING_EVERY_MS / PING_SLICES);
  }
}
