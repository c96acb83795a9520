// Fills a real disk under a running club. Give it an empty folder on a file system of a few hundred MiB, which it fills:
//   mount -t tmpfs -o size=400m tmpfs /mnt/small && npx tsx tests/chaos/full-disk.ts /mnt/small
// Redis is the first to fail, which hides how Postgres does. With --redis-elsewhere, only Postgres is on that disk.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { appendFileSync, readFileSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { withConnection } from '@ludoteca/db/sql';
import { startScratchRedis } from '@ludoteca/local-stores/testing';
import type { Check } from '@ludoteca/protocol';
import { DataFolder } from '../../apps/cli/src/club/data-folder';
import { isAlive } from '../../apps/cli/src/club/process-identity';
import { startClub } from '../support/club';

const MIB = 2 ** 20;
const LARGEST_DISK_BYTES = 1024 * MIB;
const FULL_FOR_MS = 10_000;
const MOVES = ['g1f3', 'g8f6', 'b1c3', 'b8c6', 'a2a3', 'a7a6', 'h2h3', 'h7h6', 'b2b3', 'b7b6', 'g2g3', 'g7g6'];

const disk = process.argv[2] ?? '';
const { blocks, bsize } = statfsSync(disk);
assert(blocks * bsize <= LARGEST_DISK_BYTES, `${disk} is not on a small file system.`);
const filler = join(disk, 'filler');

function leaveFree(share: number): void {
  rmSync(filler, { force: true });
  for (let spare = 1; spare > 0; ) {
    spare = Math.floor(statfsSync(disk).bavail - share * blocks) * bsize;
    if (spare > 0) appendFileSync(filler, Buffer.alloc(Math.min(spare, MIB)));
  }
}

const verdict = (call: Promise<unknown>): Promise<string> =>
  call.then(
    () => 'ok',
    (error) => `${error.status} ${error.code}`,
  );

const redis = process.argv.includes('--redis-elsewhere') ? await startScratchRedis() : undefined;
const club = await startClub({ data: join(disk, 'club'), doubled: false, env: { REDIS_URL: redis?.url ?? '' } });
try {
  const { client } = await club.register();
  const { id } = await client.matches.create({ game: 'chess', seats: [{ type: 'me' }, { type: 'me' }] });
  let moves = 0;
  async function move(): Promise<string> {
    const action = { type: 'move', uci: MOVES[moves] };
    const result = await verdict(client.matches.act({ matchId: id, id: `move-${moves}`, seat: moves % 2, action }));
    if (result === 'ok') moves++;
    return result;
  }
  const save = (slot: string): Promise<string> =>
    verdict(client.saves.put({ game: 'chess', slot, data: randomBytes(50_000).toString('hex') }));
  const diskFinding = async (): Promise<string | undefined> =>
    JSON.parse((await club.run('doctor', '--json')).stdout).checks.find((check: Check) => check.id === 'disk').finding;
  const tryAll = async (slot: string): Promise<string[]> => [
    await move(),
    await save(slot),
    await verdict(club.guest()),
  ];

  leaveFree(0.15);
  assert.deepEqual([await diskFinding(), ...(await tryAll('low'))], ['disk-low', 'ok', 'ok', 'ok']);
  leaveFree(0.05);
  assert.deepEqual(
    [await diskFinding(), ...(await tryAll('b'))],
    ['disk-reserve', 'ok', '503 disk-full', '503 disk-full'],
  );

  leaveFree(0);
  const whileFull: Record<string, number> = {};
  async function keepWriting(): Promise<void> {
    for (const until = Date.now() + FULL_FOR_MS; Date.now() < until; await sleep(200)) {
      // A save that keeps its size is let through to Postgres.
      const answers = [await verdict(club.register()), await save('low'), ...(moves < 8 ? [await move()] : [])];
      for (const answer of answers) whileFull[answer] = (whileFull[answer] ?? 0) + 1;
    }
  }
  await keepWriting();
  // With no room for the next part of its own log, Postgres stops altogether.
  await withConnection(club.stores.databaseUrl, (postgres) => postgres.query('SELECT pg_switch_wal()')).catch(() => {});
  await keepWriting();
  console.log('Answers on the full disk:', whileFull, await diskFinding());
  assert.deepEqual(
    Object.keys(whileFull).filter((answer) => !/^(ok|503)/.test(answer)),
    [],
  );

  rmSync(filler);
  const freedAt = Date.now();
  while ((await save('after')) !== 'ok' || (await move()) !== 'ok') {
    assert(Date.now() - freedAt < 60_000, 'The club did not come back.');
    await sleep(500);
  }
  console.log(`Moves and saves work ${((Date.now() - freedAt) / 1000).toFixed(1)} s after there is room`);
  await club.register();
  const { view } = await client.matches.get({ id });
  assert.equal((view as { moves: unknown[] }).moves.length, moves);
  assert(await client.saves.get({ game: 'chess', slot: 'low' }));
  await sleep(2000);
  assert(club.processes().every(isAlive));
  assert.match(readFileSync(new DataFolder(club.data).logFile, 'utf8'), /lines could not be written here.*\n./);
  console.log(`All ${moves} acknowledged moves are there, and the log has resumed`);
} finally {
  rmSync(filler, { force: true });
  console.error(club.output.filter((line) => !line.startsWith('{')).join('\n'));
  await club.stop();
  await redis?.stop();
}
