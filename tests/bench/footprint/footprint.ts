import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from '../../support/build';
import { temporaryFolder } from '../../support/cli';
import { type Club, startClub } from '../../support/club';
import { eventually, meetInQueue, playMoves } from '../../support/matches';
import { atMost, type Measure } from '../compare/measure';
import { Evening, visit } from './evening';
import { memoryShares, type Shares, total, watchCpu } from './shares';

/** V8 collects a process that has gone quiet one last time, as much as 100 s later. */
const SETTLE_MS = 110_000;
const IDLE_MS = 40_000;
const PLAY_MS = 30_000;
const SAMPLE_EVERY_MS = 3000;

/** What a whole club takes of a small machine: its services, the site, the supervisor, Postgres and Redis. */
export async function footprint(): Promise<Measure[]> {
  build();
  const measures = await Promise.all([
    withClub(true, (club) => idle(club, 'one process', 400)),
    withClub(false, (club) => idle(club, 'separate processes', 650)),
    withClub(true, async (club) => [await busy(club)]),
  ]);
  return measures.flat();
}

async function withClub(singleProcess: boolean, measure: (club: Club) => Promise<Measure[]>): Promise<Measure[]> {
  const data = temporaryFolder();
  // A copy of its own, or other Node programs on this machine would be charged for part of the club's.
  const node = join(data, 'node');
  copyFileSync(process.execPath, node);
  const club = await startClub({ site: true, singleProcess, data, node, env: { LUDOTECA_TEST_GAMES: 'false' } });
  return measure(club).finally(() => club.stop());
}

function measureOf(name: string, shares: Shares, limit: number, digits = 0): Measure {
  const parts = Object.entries(shares).map(([process, share]) => `${process} ${share.toFixed(digits)}`);
  return atMost(name, [total(shares)], limit, parts.join(', '));
}

async function idle(club: Club, layout: string, limitMib: number): Promise<Measure[]> {
  const { id, seated } = await meetInQueue([await club.register(), await club.register()], 'chess', 'blitz');
  for (const player of seated) await visit(club, player, '/', '/games/chess', `/matches/${id}`);
  await playMoves(id, seated, 'f2f3 e7e5 g2g4 d8h4');
  await eventually(async () => (await club.visitor().stats.result({ id })).match ?? undefined);
  await sleep(SETTLE_MS);
  const cpu = watchCpu(club);
  await sleep(IDLE_MS);
  return [
    measureOf(`Idle CPU, ${layout}, in % of a core`, cpu(), 1.5, 2),
    measureOf(`Idle PSS after a match, ${layout}, in MiB`, memoryShares(club), limitMib),
  ];
}

async function busy(club: Club): Promise<Measure> {
  const evening = new Evening(club);
  await evening.begin();
  let most = memoryShares(club);
  for (let waited = 0; waited < PLAY_MS; waited += SAMPLE_EVERY_MS) {
    await sleep(SAMPLE_EVERY_MS);
    const sample = memoryShares(club);
    if (total(sample) > total(most)) most = sample;
  }
  await evening.end();
  return measureOf('Most PSS with 60 people in five games, one process, in MiB', most, 480);
}
