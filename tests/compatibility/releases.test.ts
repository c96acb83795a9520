import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadGame } from '@ludoteca/catalog';
import { withConnection } from '@ludoteca/db/sql';
import { replayTurnMatch } from '@ludoteca/engine';
import { afterAll, describe, expect, test } from 'vitest';
import { readBackupFile } from '../../apps/cli/src/backup/file';
import { ludoteca, temporaryFolder } from '../support/cli';
import { startClub } from '../support/club';
import { PASSWORD } from '../support/club-access';
import { act, eventually } from '../support/matches';
import { breakingChanges } from './breaking-changes';

const KEPT = 'tests/compatibility/kept';
const FIRST_GAMES = ['chess', 'fighter', 'ostrich', 'rummi', 'submarine'];
/** Each has its upgrade step in CHANGELOG.md. */
const MEANT_BREAKS = { '1.0.0': ['GET /api/v1/users now needs member'] };
const versions = readdirSync(KEPT).flatMap((name) => /^(.*)\.ludoteca$/.exec(name)?.[1] ?? []);

describe.each(versions)('what version %s left', (version) => {
  const backup = `${KEPT}/${version}.ludoteca`;
  let club;
  let client;
  afterAll(() => club?.stop());

  test('its backup restores, and its accounts, saves and ratings are there', async () => {
    const data = temporaryFolder();
    expect(await ludoteca(['restore', backup, '--data', data])).toMatchObject({ code: 0 });
    club = await startClub({ data, anyLayout: true });
    client = club.visitor();
    expect(await client.auth.login({ name: 'Keeper', password: PASSWORD })).toMatchObject({ user: { role: 'admin' } });
    expect((await client.saves.get({ game: 'chess', slot: 'notes' })).data).toEqual({ kept: true });
    const { entries } = await (await client.transport.fetch('GET', '/leaderboards/chess?mode=rapid')).json();
    expect(entries.map(({ name }) => name).sort()).toEqual(['Keeper', 'Rival']);
  });

  if (version !== '1.0.0') {
    test('so are its puzzles, class, homework, tournament and installed game', async () => {
      expect((await client.puzzles.standing({ game: 'chess' })).standing.attempted).toBe(1);
      const { attempt } = await client.puzzles.next({ game: 'rummi' });
      expect((await client.puzzles.giveUp(attempt)).standing.attempted).toBe(1);

      const [group] = (await client.adminGroups.list()).groups;
      const [homework] = (await client.homework.ofGroup(group)).homework;
      expect((await client.homework.results(homework)).members).toMatchObject([
        { realName: 'Pupil One', marks: [{ mark: 'failed' }, { mark: 'untried' }] },
      ]);
      const [swiss] = (await client.tournaments.list()).tournaments;
      expect(await client.tournaments.get(swiss)).toMatchObject({ format: 'swiss', entrants: { length: 2 } });
      expect(await client.puzzles.daily({ game: 'stones' })).toHaveProperty('view.game.pile');
    });
  }

  test('a live match of every game goes on from its log', async () => {
    const games = [];
    for await (const { log } of readBackupFile(backup, 'match')) {
      const { id } = log.header;
      const game = await loadGame(log.header.game);
      if (game.kind === 'turn') {
        const { rules, state } = replayTurnMatch(game, log);
        await act({ client }, id, rules.defaultAction(state, log.header.seats.length - 1));
      }
      const resumed = await eventually(async () => {
        const match = await client.matches.get({ id });
        return match.seq > log.entries.length && match;
      });
      expect(resumed.status).not.toBe('aborted');
      games.push(game.id);
    }
    expect(games).toEqual(expect.arrayContaining(FIRST_GAMES));
  });

  test('a finished match of every game replays to its outcome', async () => {
    const query = "SELECT id, game FROM stats.matches WHERE status = 'finished'";
    const { rows } = await withConnection(club.stores.databaseUrl, (connection) => connection.query(query));
    expect(rows.map(({ game }) => game)).toEqual(expect.arrayContaining(FIRST_GAMES));
    for (const { id, game } of rows) {
      const file = join(club.data, `${game}.json`);
      writeFileSync(file, await (await client.transport.fetch('GET', `/replays/${id}`)).text());
      expect(await ludoteca(['replay', 'verify', file])).toMatchObject({ code: 0 });
    }
    expect(club.errorsLogged()).toEqual([]);
  });

  test('nothing in its API has been broken', async () => {
    const kept = JSON.parse(readFileSync(`${KEPT}/${version}.openapi.json`, 'utf8'));
    expect(breakingChanges(kept, await (await fetch(`${club.url}/api/openapi.json`)).json())).toEqual(
      MEANT_BREAKS[version] ?? [],
    );
  });
});
