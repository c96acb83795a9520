import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '@ludoteca/engine';
import type WebSocket from 'ws';
import { openMany, pace, steer } from './load';
import { atMost, type Measure } from './measure';
import { type Ours, withClub } from './ours';
import { openLobby } from './sizes';
import { cpuMs, percentile, residentKib } from './usage';

const READY = 16;

export function manyRaces(): Promise<Measure[]> {
  return withClub(async (ours) => {
    const racers = (await openMany(200, () => ours.openRace('submarine', {}))).flat();
    const readied = racers.map((racer) => ({ hold: (input: number) => racer.hold(input | READY) }));
    await steer(readied, 4, 5000);
    const pids = ours.pids('simulation');
    const [ticks, cpu, start] = [racers.map(({ confirmedTick }) => confirmedTick), cpuMs(pids), performance.now()];
    await steer(readied, 4, 20_000);
    const seconds = (performance.now() - start) / 1000;
    const slowest = Math.min(
      ...racers.map(({ confirmedTick }, index) => (confirmedTick - (ticks[index] ?? 0)) / seconds),
    );
    // Ticks are seen a frame at a time, which makes the count uncertain by a frame or two.
    const met = slowest >= TICKS_PER_SECOND - 0.5 && ours.errors === 0;
    const note = `the node used ${Math.round((cpuMs(pids) - cpu) / seconds / 10)}% of a core`;
    return [
      {
        name: '200 four-player submarine races, slowest Hz',
        value: Number(slowest.toFixed(1)),
        target: '60',
        met,
        note,
      },
    ];
  });
}

/** Everyone has the lobby page open and pings as the SDK does, and each second one in two hundred is replaced. */
export async function lobbyGrowth(): Promise<Measure[]> {
  const [few, many] = [
    await withClub((ours) => lobbyCost(ours, 1000)),
    await withClub((ours) => lobbyCost(ours, 10_000)),
  ];
  const growth = (field: 'cpu' | 'memory', unit: string): Measure =>
    atMost(
      `From 1,000 to 10,000 lobby users, ${field} per user`,
      [many[field] / few[field]],
      1.5,
      `${few[field].toFixed(0)} to ${many[field].toFixed(0)} ${unit}`,
    );
  return [growth('cpu', 'µs a second'), growth('memory', 'KiB')];
}

async function lobbyCost(ours: Ours, users: number): Promise<{ cpu: number; memory: number }> {
  const seconds = 15;
  const [pid = 0] = ours.pids('matchmaking');
  // A gateway that relays holds two files for each socket, and a common limit is 20,000.
  await ours.addGateway();
  const empty = residentKib(pid);
  const visit = (): Promise<WebSocket> => openLobby(ours);
  const sockets = await openMany(users, visit);
  const pids = ours.pids('matchmaking', 'redis');
  const [cpu, start] = [cpuMs(pids), performance.now()];
  for (let second = 1; second <= seconds; second++) {
    for (const socket of sockets.filter((_, index) => (index + second) % 3 > 0)) socket.send('{"type":"ping","t":0}');
    for (const socket of sockets.splice(0, users / 200)) ours.close(socket);
    sockets.push(...(await openMany(users / 200, visit)));
    await sleep(Math.max(0, start + second * 1000 - performance.now()));
  }
  return {
    cpu: (1e6 * (cpuMs(pids) - cpu)) / users / (performance.now() - start),
    memory: (residentKib(pid) - empty) / users,
  };
}

/** Ten matches a second, start to settlement. Compares the last minute with the one that ended at half time. */
export function soak(minutes = 10): Promise<Measure[]> {
  return withClub(async (ours) => {
    const samples: { memory: number; keys: number }[] = [];
    const pids = ours.pids('simulation', 'stats', 'gateway');
    const start = performance.now();
    for (let second = 1; second <= 60 * minutes; second++) {
      const duels = await openMany(10, () => ours.openDuel({ options: { until: 10 } }));
      await pace(duels, 1000, 100);
      for (const duel of duels) duel.close();
      samples.push({
        memory: pids.reduce((sum, pid) => sum + residentKib(pid), 0),
        keys: await ours.kit.redis.dbsize(),
      });
      await sleep(Math.max(0, start + second * 1000 - performance.now()));
    }
    const growth = (name: string, field: 'memory' | 'keys'): Measure => {
      const [middle, end] = [samples.length / 2, samples.length].map((at) =>
        percentile(
          samples.slice(at - 60, at).map((sample) => sample[field]),
          0.5,
        ),
      );
      return atMost(
        `${minutes} minutes of matches, ${name} at the end to half time`,
        [(end ?? 0) / (middle ?? 0)],
        1.1,
        `${middle} to ${end}`,
      );
    };
    return [growth('resident KiB', 'memory'), growth('Redis keys', 'keys')];
  });
}
