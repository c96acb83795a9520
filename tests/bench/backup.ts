// The memory that a large club's backup and restore take, on Linux: npx tsx tests/bench/backup.ts [matches] [puzzles]
import { rmSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { migrate, withConnection } from '@ludoteca/db/sql';
import { launch } from '@ludoteca/local-stores';
import { DataFolder } from '../../apps/cli/src/club/data-folder';
import { withStoresAlone } from '../../apps/cli/src/club/stores';
import { CLI, environmentWith, temporaryFolder } from '../support/cli';

const MATCHES = Number(process.argv[2] ?? 100_000);
const PUZZLES = Number(process.argv[3] ?? 0);
const SAMPLE_EVERY_MS = 500;

// 80 moves make a log of about 10 KB, and one match in a thousand is fifty times as long.
const SEED = `
  WITH logs AS (
    SELECT kind, json_agg(json_build_object('type', 'action', 'seat', move % 2, 'id', md5(random()::text),
      'action', json_build_object('type', 'move'), 'at', move * 3000))::text AS entries
    FROM generate_series(0, 999) kind, generate_series(1, CASE kind WHEN 0 THEN 4000 ELSE 80 END) move GROUP BY kind
  )
  INSERT INTO stats.matches (id, game, status, facts, log, ended_at)
  SELECT 'match-' || n, 'chess', 'finished', '{}', entries, now() FROM generate_series(1, ${MATCHES}) n JOIN logs ON kind = n % 1000;
  INSERT INTO stats.participations (match_id, user_id, seat, game, season, public, result, points, tallies, opponents, ended_at)
  SELECT id, 'user-' || seat, seat, game, 1, true, 'drawn', 0, '{}', '{}', ended_at FROM stats.matches, generate_series(0, 1) seat;
  INSERT INTO stats.puzzles (id, game, rating, themes, data)
  SELECT md5(n::text)::uuid, 'chess', 400 + n % 2600, '{middlegame,fork,short}', rpad(md5(random()::text) || md5(random()::text), 120)
  FROM generate_series(1, ${PUZZLES}) n`;

const inProc = (pid: string, file: string): Promise<string> => readFile(`/proc/${pid}/${file}`, 'utf8').catch(() => '');
const mibIn = (text: string, field: string): number => Number(text.match(`\n${field}:\\s+(\\d+)`)?.[1] ?? 0) / 1024;

async function pssOfTree(pid: string): Promise<number> {
  const children = (await inProc(pid, `task/${pid}/children`)).split(' ').filter(Boolean);
  const shares = await Promise.all(children.map(pssOfTree));
  return shares.reduce((sum, share) => sum + share, mibIn(await inProc(pid, 'smaps_rollup'), 'Pss'));
}

async function measure(...args: string[]): Promise<void> {
  const start = performance.now();
  const child = launch({ command: process.execPath, args: [CLI, ...args], env: environmentWith() });
  let [own, all] = [0, 0];
  while (!(await Promise.race([child.ended, sleep(SAMPLE_EVERY_MS)]))) {
    own = Math.max(own, mibIn(await inProc(String(child.pid), 'status'), 'VmHWM'));
    all = Math.max(all, await pssOfTree(String(child.pid)));
  }
  if ((await child.ended) !== 'exit code 0') throw new Error(child.lastLines.join('\n'));
  const seconds = ((performance.now() - start) / 1000).toFixed(0);
  console.log(`${args[0]}: ${own.toFixed(0)} MiB resident, ${all.toFixed(0)} MiB PSS with the stores, ${seconds} s`);
}

const folder = temporaryFolder();
const [club, file] = [join(folder, 'club'), join(folder, 'club.ludoteca')];
try {
  await withStoresAlone(new DataFolder(club), async ({ databaseUrl }) => {
    await migrate(databaseUrl);
    await withConnection(databaseUrl, (client) => client.query(SEED));
  });
  await measure('backup', file, '--data', club);
  console.log(
    `${MATCHES} matches and ${PUZZLES} puzzles make a file of ${(statSync(file).size / 2 ** 20).toFixed(0)} MiB`,
  );
  await measure('restore', file, '--data', join(folder, 'copy'));
} finally {
  rmSync(folder, { recursive: true });
}
