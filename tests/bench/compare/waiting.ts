import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadGame } from '@ludoteca/catalog';
import { createHeader, type Entry, newSeed, withPolicy } from '@ludoteca/engine';
import { newMatchId } from '@ludoteca/match-store';
import { matchKeys } from '@ludoteca/match-store/keys';
import { SERVICES } from '@ludoteca/protocol';
import { eventually } from '../../support/matches';
import { atMost, type Measure } from './measure';
import { type Ours, withClub } from './ours';
import { cpuMs, residentKib } from './usage';

const MATCHES = 100_000;
const PLAYERS = 5000;
const BATCH = 500;
const OPENING = 'e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 d2d3 d7d6'.split(' ');
const SETTLING_MS = 20_000;
const IDLE_MS = 30_000;
const PATIENCE_MS = 1_200_000;

/** What a node, and then the whole club, uses when nobody is there. The node is started afresh, so its heap is too. */
async function idle(ours: Ours): Promise<{ nodeMib: number; corePercent: number; redisBytes: number }> {
  const [old] = ours.pids('simulation');
  process.kill(old as number, 'SIGTERM');
  const node = await eventually(async () => ours.pids('simulation').find((pid) => pid !== old));
  await sleep(SETTLING_MS);
  const pids = ours.pids(...SERVICES, 'redis');
  const before = cpuMs(pids);
  await sleep(IDLE_MS);
  return {
    nodeMib: residentKib(node) / 1024,
    corePercent: (100 * (cpuMs(pids) - before)) / IDLE_MS,
    redisBytes: Number((await ours.kit.redis.info('memory')).match(/used_memory:(\d+)/)?.[1]),
  };
}

/** Stores the matches as a restore would, and waits until the node has taken up each and left it until it is due. */
async function fill({ kit }: Ours): Promise<void> {
  const game = await loadGame('chess');
  const players = Array.from({ length: PLAYERS }, () => ({ type: 'user' as const, userId: randomUUID() }));
  const wall = Date.now();
  const entries = OPENING.map(
    (uci, ply): Entry => ({
      type: 'action',
      id: newMatchId(),
      seat: ply % 2,
      action: { type: 'move', uci },
      at: ply,
      wall,
    }),
  );
  const model = withPolicy(
    game,
    createHeader(game, { seats: players.slice(0, 2), seed: newSeed(), createdAt: wall }),
    3,
  );
  for (let made = 0; made < MATCHES; made += BATCH) {
    const puts = Array.from({ length: BATCH }, (_, index) => {
      const first = (2 * (made + index)) % PLAYERS;
      const header = { ...model, id: newMatchId(), seats: players.slice(first, first + 2) };
      return kit.matches.put({ header, entries }, { heardAt: wall });
    });
    await Promise.all(puts);
  }
  await eventually(async () => (await kit.redis.zcard(matchKeys.due)) === MATCHES, PATIENCE_MS);
  // The notices are for players who do not exist, and would take minutes to go through.
  await kit.jobs.queue('accounts').drain();
}

export function waitingMatches(): Promise<Measure[]> {
  return withClub(async (ours) => {
    const empty = await idle(ours);
    await fill(ours);
    const full = await idle(ours);
    const compared = (field: 'nodeMib' | 'corePercent') => `${empty[field].toFixed(1)}, then ${full[field].toFixed(1)}`;
    return [
      atMost('MiB that 100,000 waiting matches add to a node', [full.nodeMib - empty.nodeMib], 5, compared('nodeMib')),
      atMost('Percent of a core that they add', [full.corePercent - empty.corePercent], 0.5, compared('corePercent')),
      atMost('Bytes of Redis for each, at ten plies', [(full.redisBytes - empty.redisBytes) / MATCHES], 8192),
    ];
  });
}
