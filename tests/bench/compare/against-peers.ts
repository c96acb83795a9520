import { type Duel, openMany, pace, saturate, steer } from './load';
import { atMost, type Measure, ratio } from './measure';
import { withClub } from './ours';
import { startPeer } from './peers';
import { bytesRead, cpuMs, fsyncLatency, percentile, residentKib } from './usage';

const MATCHES = 500;
const RUN_MS = 4000;
const WARM_UP_MS = 2000;
const ROOMS = 100;
const STEADY_MOVES_PER_SECOND = 1000;
/** All that a move or an input can pass through. */
const ON_THE_PATH = ['gateway', 'simulation', 'redis'];

interface Contender {
  pids: number[];
  duels: Duel[];
  /** For each round: the CPU per move in microseconds, flat out and at a steady rate, and the latter's latencies. */
  saturated: number[];
  steady: number[];
  latencies: number[][];
}

async function enter(pids: number[], open: () => Promise<Duel>): Promise<Contender> {
  const duels = await openMany(MATCHES, open);
  await saturate(duels, pids, WARM_UP_MS);
  return { pids, duels, saturated: [], steady: [], latencies: [] };
}

async function runSteadily({ pids, duels, steady, latencies }: Contender): Promise<void> {
  const before = cpuMs(pids);
  const run = await pace(duels, STEADY_MOVES_PER_SECOND, RUN_MS);
  steady.push((1000 * (cpuMs(pids) - before)) / run.length);
  latencies.push(run);
}

export async function turnGames(rounds: number): Promise<Measure[]> {
  const peers = [await startPeer('colyseus'), await startPeer('boardgame')] as const;
  return withClub(async (club) => {
    const ours = await enter(club.pids(...ON_THE_PATH), () => club.openDuel());
    const colyseus = await enter(peers[0].pids, peers[0].openDuel);
    const boardgame = await enter(peers[1].pids, peers[1].openDuel);
    for (let round = 0; round < rounds; round++) {
      for (const contender of [ours, colyseus]) await runSteadily(contender);
      for (const { duels, pids, saturated } of [ours, colyseus, boardgame]) {
        saturated.push(await saturate(duels, pids, RUN_MS));
      }
    }
    const disk = fsyncLatency(club.club.data);
    const latency = (share: number, limit: number): Measure => {
      const of = ({ latencies }: Contender): number[] => latencies.map((run) => percentile(run, share));
      const note = `Colyseus ${percentile(of(colyseus), 0.5).toFixed(1)}; ${disk}`;
      return atMost(`Move to opponent at 1,000 moves/s, p${100 * share} ms`, of(ours), limit, note);
    };
    return [
      ratio('CPU per move through the public port, to Colyseus', ours.saturated, colyseus.saturated, 1.25, 'µs'),
      ratio('CPU per move at 1,000 moves/s, to Colyseus', ours.steady, colyseus.steady, 1.25, 'µs'),
      ratio('CPU per move through the public port, to boardgame.io', ours.saturated, boardgame.saturated, 1 / 6, 'µs'),
      latency(0.5, 2),
      latency(0.99, 5),
    ];
  }).finally(() => Promise.all(peers.map((peer) => peer.stop())));
}

/** The growth from 1,000 players to 6,000, which leaves out what an empty process needs. */
export function memory(): Promise<Measure[]> {
  return withClub(async (ours) => {
    const [pid = 0] = ours.pids('simulation');
    await openMany(MATCHES, () => ours.openDuel());
    const before = residentKib(pid);
    await openMany(5 * MATCHES, () => ours.openDuel());
    return [atMost('Memory per connected player, KiB', [(residentKib(pid) - before) / (10 * MATCHES)], 25)];
  });
}

/** Rooms tick whether or not they are measured, so both servers run theirs at once, and meet the same conditions. */
export async function realtimeRooms(rounds: number): Promise<Measure[]> {
  const colyseus = await startPeer('colyseus');
  return withClub(async (ours) => {
    const pids = ours.pids(...ON_THE_PATH);
    const racers = [
      ...(await openMany(ROOMS, () => ours.openRace('dots', { ticks: 36_000 }))),
      ...(await openMany(ROOMS, colyseus.openRace)),
    ].flat();
    const read = () => ({
      ourCpu: cpuMs(pids),
      theirCpu: cpuMs(colyseus.pids),
      ourBytes: ours.bytesReceived,
      theirBytes: bytesRead() - ours.bytesReceived,
      seconds: performance.now() / 1000,
    });
    await steer(racers, 2, 4 * WARM_UP_MS);
    const readings = [read()];
    for (let round = 0; round < rounds; round++) {
      await steer(racers, 2, RUN_MS);
      readings.push(read());
    }
    const rates = (field: keyof ReturnType<typeof read>, among: number): number[] =>
      readings.slice(1).map((end, round) => {
        const start = readings[round] ?? end;
        return (end[field] - start[field]) / (end.seconds - start.seconds) / among;
      });
    const clients = racers.length / 2;
    return [
      ratio(
        'CPU per real-time room through the public port, to Colyseus',
        rates('ourCpu', ROOMS),
        rates('theirCpu', ROOMS),
        0.6,
        'ms a second',
      ),
      ratio(
        'Bytes per real-time client, to Colyseus',
        rates('ourBytes', clients),
        rates('theirBytes', clients),
        0.5,
        'B/s',
      ),
    ];
  }).finally(colyseus.stop);
}
