import { openMany, pace, type Racer, saturate, steer } from './load';
import { atMost, type Measure, ratio } from './measure';
import { withClub } from './ours';
import { startPeer } from './peers';
import { bytesRead, cpuMs, fsyncLatency, percentile, residentKib } from './usage';

const MATCHES = 500;
const RUN_MS = 4000;
const WARM_UP_MS = 2000;
const ROOMS = 100;

export async function turnGames(rounds: number): Promise<Measure[]> {
  const [colyseus, boardgame] = [await startPeer('colyseus'), await startPeer('boardgame')];
  return withClub(async (ours) => {
    const contenders = [
      { pids: ours.pids('simulation', 'redis'), duels: await openMany(MATCHES, () => ours.openDuel('direct')) },
      { pids: colyseus.pids, duels: await openMany(MATCHES, colyseus.openDuel) },
      {
        pids: ours.pids('simulation', 'redis', 'gateway'),
        duels: await openMany(MATCHES, () => ours.openDuel('gateway')),
      },
      { pids: boardgame.pids, duels: await openMany(MATCHES, boardgame.openDuel) },
    ].map((contender) => ({ ...contender, costs: [] as number[] }));
    for (const { duels, pids } of contenders) await saturate(duels, pids, WARM_UP_MS);

    const latencies: number[][] = [];
    for (let round = 0; round < rounds; round++) {
      latencies.push(await pace(contenders[2]?.duels ?? [], 1000, RUN_MS));
      for (const { duels, pids, costs } of contenders) costs.push(await saturate(duels, pids, RUN_MS));
    }
    const [direct = [], theirs = [], routed = [], slowest = []] = contenders.map(({ costs }) => costs);
    const disk = fsyncLatency(ours.club.data);
    return [
      ratio('CPU per move, to Colyseus', direct, theirs, 1, 'µs'),
      ratio('CPU per move, to boardgame.io', direct, slowest, 1 / 6, 'µs'),
      ratio('CPU per move through the gateway, to Colyseus', routed, theirs, 1.5, 'µs'),
      atMost(
        'Move to opponent at 1,000 moves/s, p50 ms',
        latencies.map((run) => percentile(run, 0.5)),
        2,
        disk,
      ),
      atMost(
        'Move to opponent at 1,000 moves/s, p99 ms',
        latencies.map((run) => percentile(run, 0.99)),
        15,
        disk,
      ),
    ];
  }).finally(() => Promise.all([colyseus.stop(), boardgame.stop()]));
}

/** The growth from 1,000 players to 6,000, which leaves out what an empty process needs. */
export function memory(): Promise<Measure[]> {
  return withClub(async (ours) => {
    const [pid = 0] = ours.pids('simulation');
    await openMany(MATCHES, () => ours.openDuel('direct'));
    const before = residentKib(pid);
    await openMany(5 * MATCHES, () => ours.openDuel('direct'));
    return [atMost('Memory per connected player, KiB', [(residentKib(pid) - before) / (10 * MATCHES)], 25)];
  });
}

/** Rooms tick whether or not they are measured, so each run has a server of its own. */
export async function realtimeRooms(rounds: number): Promise<Measure[]> {
  const ours: RoomCost[] = [];
  const theirs: RoomCost[] = [];
  for (let round = 0; round < rounds; round++) {
    ours.push(
      await withClub((club) =>
        costOfRooms(club.pids('simulation', 'redis'), () => club.openRace('direct', 'dots', { ticks: 36_000 })),
      ),
    );
    const colyseus = await startPeer('colyseus');
    theirs.push(await costOfRooms(colyseus.pids, colyseus.openRace).finally(colyseus.stop));
  }
  const of = (costs: RoomCost[], field: keyof RoomCost): number[] => costs.map((cost) => cost[field]);
  return [
    ratio('CPU per real-time room, to Colyseus', of(ours, 'cpu'), of(theirs, 'cpu'), 0.5, 'ms a second'),
    ratio('Bytes per real-time client, to Colyseus', of(ours, 'bytes'), of(theirs, 'bytes'), 0.5, 'B/s'),
  ];
}

interface RoomCost {
  cpu: number;
  bytes: number;
}

async function costOfRooms(pids: number[], open: () => Promise<Racer[]>): Promise<RoomCost> {
  const racers = (await openMany(ROOMS, open)).flat();
  await steer(racers, 2, 2 * WARM_UP_MS);
  const [cpu, bytes, start] = [cpuMs(pids), bytesRead(), performance.now()];
  await steer(racers, 2, RUN_MS);
  const seconds = (performance.now() - start) / 1000;
  return { cpu: (cpuMs(pids) - cpu) / ROOMS / seconds, bytes: (bytesRead() - bytes) / racers.length / seconds };
}
