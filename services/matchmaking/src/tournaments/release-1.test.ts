import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadGame } from '@ludoteca/catalog';
import { readMigrations } from '@ludoteca/db/sql';
import { createHeader, usersOf } from '@ludoteca/engine';
import { newMatchId } from '@ludoteca/match-store';
import { expect, onTestFinished, test } from 'vitest';
import { writeBackupFile } from '../../../../apps/cli/src/backup/file';
import { checkBackup, restoreBackup } from '../../../../apps/cli/src/backup/restore';
import { TestClub } from '../testing/club';

const RELEASE_1_MIGRATIONS = 5;

const bout = (round, seeds, status, fields) => ({
  ...{ round, seeds, status, dueAt: null, nextMatchId: null, matchIds: [], result: null },
  ...fields,
});
const decided = (round, seeds, winner, reason, matchIds = []) =>
  bout(round, seeds, 'decided', { result: { winner, reason }, matchIds });
const rows = (table, columns, values) => ({
  type: 'rows',
  table: `matchmaking.${table}`,
  columns: columns.split(' '),
  rows: values.map((row) => row.map((cell) => (cell === null ? null : String(cell)))),
});

test('the draws in a backup of release 1 become pairings, and a running tournament goes on', async () => {
  const club = await TestClub.start({ LUDOTECA_TOURNAMENT_BREAK_SECONDS: '0', LUDOTECA_ABSENCE_SECONDS: '3600' });
  const folder = await mkdtemp(join(tmpdir(), 'ludoteca-'));
  onTestFinished(() => Promise.all([club.stop(), rm(folder, { recursive: true })]));
  const users = Array.from({ length: 5 }, () => randomUUID());
  const [drawn, replay, due, won, level] = Array.from({ length: 5 }, () => newMatchId());
  const cup = [
    decided(1, [1, null], 1, 'bye'),
    bout(1, [4, 5], 'playing', { matchIds: [drawn, replay] }),
    decided(1, [2, null], 2, 'bye'),
    decided(1, [3, null], 3, 'bye'),
    bout(2, [1, null], 'later'),
    bout(2, [2, 3], 'due', { dueAt: Date.now() - 86_400_000, nextMatchId: due }),
    bout(3, [null, null], 'later'),
  ];
  const league = [
    decided(1, [2, 3], 3, 'won', [won]),
    decided(2, [1, 2], null, 'drawn', [level]),
    decided(3, [3, 1], 3, 'forfeit'),
  ];
  const tournament = (id, format, status, bouts) => [
    id,
    'Cup',
    'trio',
    'duel',
    format,
    false,
    status,
    32,
    bouts && JSON.stringify({ version: 1, bouts }),
  ];
  const entrants = (id, count) => users.slice(0, count).map((user, at) => [id * 10 + at, id, user, 1500, at + 1]);
  const path = join(folder, 'backup');
  await writeBackupFile(path, [
    {
      type: 'migrations',
      names: readMigrations()
        .slice(0, RELEASE_1_MIGRATIONS)
        .map(({ name }) => name),
    },
    rows('tournaments', 'id name game mode format rated status max_players draw', [
      tournament(1, 'knockout', 'running', cup),
      tournament(2, 'round-robin', 'finished', league),
      tournament(3, 'knockout', 'sign-up', null),
    ]),
    rows('entrants', 'id tournament_id user_id skill seed', [...entrants(1, 5), ...entrants(2, 3)]),
  ]);
  // In a replay the seats are swapped, so the first is the fifth seed's.
  const seats = [users[4], users[3]].map((userId) => ({ type: 'user', userId }));
  const match = createHeader(await loadGame('trio'), { id: replay, options: {}, seats, seed: '0'.repeat(64) });
  club.neighbours.archive.set(replay, { match, outcome: { reason: 'score', ranks: [1, 2] }, endedAt: Date.now() });
  await club.restart(async () =>
    restoreBackup({ ...club.stores, logRedisUrls: [] }, await checkBackup(path), { force: true }),
  );

  const players = await Promise.all(users.map((id) => club.player({ id })));
  const { tournaments } = players[0].client;
  expect((await tournaments.get({ id: '2' })).pairings).toMatchObject(
    league.map(({ dueAt, nextMatchId, ...shown }) => shown),
  );
  const winners = async () => (await tournaments.list()).tournaments.map((one) => one.winners.map(({ id }) => id));
  await expect.poll(winners).toEqual([[], [users[2]], []]);

  for (const { client } of players) await client.queue.status();
  await expect.poll(() => club.headers.length).toBe(2);
  expect([club.matchesOf(players[1])[0].id, usersOf(club.matchesOf(players[0])[0])]).toEqual([
    due,
    [users[4], users[0]],
  ]);

  await club.neighbours.kit.jobs.publish('match.voided', { matchId: won, game: 'trio', payouts: [] });
  await expect.poll(async () => (await tournaments.get({ id: '2' })).entrants[0].points).toBe(1);
});
