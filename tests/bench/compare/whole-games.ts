import { SERVICES } from '@ludoteca/protocol';
import { chessTables, openChess, PLIES } from './chess-tables';
import { pace, playOn } from './load';
import { atMost, type Measure } from './measure';
import { type Ours, withClub } from './ours';
import { cpuMs, fsyncLatency, percentile } from './usage';

const TABLES = 500;
const MOVES_PER_SECOND = 1000;
/** Until some hundreds of matches have ended, V8 is still compiling the code that settles them. */
const WARM_UP_MS = 20_000;

/** Long enough for every table to play a game's worth of moves, and so to end one game and begin another. */
export function wholeChessGames(): Promise<Measure[]> {
  return withClub(async (ours) => {
    const [changes, views] = [await bytesPerMove(ours, true), await bytesPerMove(ours, false)];
    const tables = await chessTables(ours, TABLES);
    await pace(tables, MOVES_PER_SECOND, WARM_UP_MS);
    const pids = ours.pids(...SERVICES, 'redis');
    const before = cpuMs(pids);
    const latencies = await pace(tables, MOVES_PER_SECOND, (1000 * TABLES * PLIES) / MOVES_PER_SECOND);
    const cost = Math.round((1000 * (cpuMs(pids) - before)) / latencies.length);
    const note = `median ${percentile(latencies, 0.5).toFixed(1)} ms; ${cost} µs a move in the services and Redis`;
    return [
      atMost('Whole chess games at 1,000 moves/s, errors', [ours.errors], 0, fsyncLatency(ours.club.data)),
      atMost('Whole chess games at 1,000 moves/s, p99 ms', [percentile(latencies, 0.99)], 50, note),
      atMost('Bytes to a chess player for each move', [changes], 1000, `${Math.round(views)} with whole views`),
    ];
  });
}

async function bytesPerMove(ours: Ours, wantsChanges: boolean): Promise<number> {
  const duel = await openChess(ours, 0, wantsChanges);
  const before = ours.bytesReceived;
  await playOn(duel, PLIES);
  duel.close();
  return (ours.bytesReceived - before) / 2 / PLIES;
}
