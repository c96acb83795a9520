import { fork } from 'node:child_process';
import { once } from 'node:events';
import { MATCH_SOCKET_PREFIX } from '@ludoteca/protocol';
import { openChess, PLIES } from './chess-tables';
import { pace, playOn } from './load';
import { atMost, type Measure } from './measure';
import { type Ours, withClub } from './ours';
import { percentile } from './usage';

const SPECTATORS = 2000;
const MOVES_PER_SECOND = 8;
const OPENING_PLIES = 2;

/** A whole game of chess for each round. */
export function spectators(rounds: number): Promise<Measure[]> {
  return withClub(async (ours) => {
    const latencies: number[] = [];
    for (let round = 0; round < rounds; round++) latencies.push(...(await watchedGame(ours, round)));
    const note = `median ${percentile(latencies, 0.5).toFixed(1)} ms, of ${latencies.length} moves`;
    return [
      atMost(
        'Move to opponent with 2,000 spectators, after the players reconnect, p99 ms',
        [percentile(latencies, 0.99)],
        10,
        note,
      ),
    ];
  });
}

async function watchedGame(ours: Ours, number: number): Promise<number[]> {
  const duel = await openChess(ours, number);
  await playOn(duel, OPENING_PLIES);
  // In this process, reading their sockets would hold up the players'.
  const address = `${ours.club.url}${MATCH_SOCKET_PREFIX}${duel.matchId}?changes=true`;
  const crowd = fork(new URL('spectator-crowd.ts', import.meta.url), [address, String(SPECTATORS)]);
  const ended = once(crowd, 'exit');
  try {
    await Promise.race([once(crowd, 'message'), ended]);
    // That makes the players the last to have come.
    await duel.reconnect();
    const latencies = await pace([duel], MOVES_PER_SECOND, (1000 * (PLIES - OPENING_PLIES)) / MOVES_PER_SECOND);
    if ((await ended)[0] !== 0) throw new Error('Some spectators did not see the end of the game.');
    return latencies;
  } finally {
    crowd.kill();
    duel.close();
  }
}
