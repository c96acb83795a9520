import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { withConnection } from '@ludoteca/db/sql';
import { freePort } from '@ludoteca/local-stores';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { isAlive } from '../../apps/cli/src/club/process-identity';
import { ludoteca, temporaryFolder } from '../support/cli';
import { startClub } from '../support/club';
import { eventually } from '../support/matches';

const club = await startClub({ simulations: 2 });
afterAll(() => club.stop());

function newFolder() {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function start({ port, data = newFolder(), env, flags = [] }) {
  return ludoteca(['start', '--no-site', '--port', String(port ?? (await freePort())), '--data', data, ...flags], {
    env,
  });
}

/** Progress may come first, but the failure is the last line, and there is no stack. */
function expectRefusal({ code, stdout, stderr }, message) {
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  const lines = stderr
    .trim()
    .split('\n')
    .filter((line) => !/^(Running a private|Running the services|Using the) /.test(line));
  expect(lines).toEqual([expect.stringMatching(message)]);
}

describe('one clear message', () => {
  test('for a port in use', async () => {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => server.close());
    expectRefusal(await start({ port: server.address().port }), /Port \d+ is already in use.*--port/);
  });

  test('for a port that is no number', async () => {
    expectRefusal(await start({ port: 'eighty' }), /--port.*whole number from 1 to 65535/);
  });

  test.each([
    ['DATABASE_URL', 'postgresql', /Postgres at 127.0.0.1:\d+ cannot be reached.*DATABASE_URL/],
    ['REDIS_URL', 'redis', /Redis at 127.0.0.1:\d+ cannot be reached.*REDIS_URL/],
  ])('for an unreachable %s, without its password', async (name, scheme, message) => {
    const result = await start({ env: { [name]: `${scheme}://me:hunter2@127.0.0.1:${await freePort()}` } });
    expectRefusal(result, message);
    expect(result.stderr).not.toContain('hunter2');
  });

  test('for a data folder that cannot be written', async () => {
    const file = join(newFolder(), 'file');
    writeFileSync(file, '');
    expectRefusal(await start({ data: join(file, 'data') }), /Cannot write to the data folder .*--data/);
  });

  test('for a second start on the same folder, which leaves the first alone', async () => {
    expectRefusal(await start({ data: club.data }), `already running on ${club.data}`);
    expect(club.isRunning).toBe(true);
  });

  test('for a data folder from a newer version', async () => {
    const data = newFolder();
    writeFileSync(join(data, 'ludoteca.json'), '{"version": 2}');
    expectRefusal(await start({ data }), /newer version of Ludoteca/);
  });

  test('for a database from a newer version', async () => {
    const { databaseUrl } = club.stores;
    const sql = (text) => withConnection(databaseUrl, (client) => client.query(text));
    await sql(
      "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('x', '', '2099_future', now())",
    );
    onTestFinished(() => sql("DELETE FROM _prisma_migrations WHERE id = 'x'"));
    expectRefusal(await start({ env: { DATABASE_URL: databaseUrl } }), /newer version of Ludoteca/);
  });

  test('for a bad setting, which is named', async () => {
    expectRefusal(await start({ env: { LUDOTECA_LOG_LEVEL: 'chatty' } }), /LUDOTECA_LOG_LEVEL/);
  });

  test('for the status of a club that is not running', async () => {
    expectRefusal(await ludoteca(['status', '--data', newFolder()]), /No club is running/);
  });
});

test('status names every process', async () => {
  const { processes } = JSON.parse((await ludoteca(['status', '--json', '--data', club.data])).stdout);
  expect(
    processes
      .map(({ name }) => name)
      .sort()
      .join(' '),
  ).toBe(
    club.isSingleProcess
      ? 'postgres redis services'
      : 'accounts gateway matchmaking postgres redis simulation simulation stats',
  );
  for (const { pid } of processes) expect(process.kill(pid, 0)).toBe(true);
});

test('the files that hold passwords are private', () => {
  for (const file of ['running.json', 'redis.conf', 'postgres/ludoteca-password']) {
    expect(statSync(join(club.data, file)).mode & 0o077).toBe(0);
  }
});

test('every metric on the dashboard is served by one of the listed targets', async () => {
  const [{ targets }] = JSON.parse(readFileSync(join(club.data, 'metrics-targets.json'), 'utf8'));
  const served = (
    await Promise.all(targets.map(async (target) => (await fetch(`http://${target}/metrics`)).text()))
  ).join('');
  const { panels } = JSON.parse(readFileSync('infra/grafana/ludoteca.json', 'utf8'));
  const queries = panels.flatMap((panel) => panel.targets.map(({ expr }) => expr)).join(' ');
  const names = queries
    .match(/\b(ludoteca|process|nodejs)_\w+/g)
    .map((name) => name.replace(/_(bucket|count|sum)$/, ''));
  expect(names.filter((name) => !served.includes(`# TYPE ${name} `))).toEqual([]);
});

test('an oversized body gets its 413 through the gateway, after the caller is checked', async () => {
  const { token } = await club.guest();
  const put = (headers, body) =>
    fetch(`${club.url}/api/v1/me/saves/trio/big`, {
      method: 'PUT',
      headers: { 'content-type': 'application/json', ...headers },
      body,
      duplex: 'half',
    });
  const json = JSON.stringify('x'.repeat(8 << 20));
  for (const body of [() => json, () => new Blob([json]).stream()]) {
    expect((await put({ authorization: `Bearer ${token}` }, body())).status).toBe(413);
    expect((await put({}, body())).status).toBe(401);
  }
});

test('every process that is killed comes back, the stores too', async () => {
  const player = await club.register();
  const killed = club.processes();
  for (const { pid } of killed) process.kill(pid, 'SIGKILL');
  await expect
    .poll(() => club.processes().filter((each) => !killed.some(({ pid }) => pid === each.pid)))
    .toHaveLength(killed.length);
  expect(await eventually(() => player.client.me.account())).toMatchObject({ name: player.name });
});

test('nothing outlives a supervisor that is killed, and the next start takes the folder over', async () => {
  const player = await eventually(() => club.register());
  const children = club.supervised();
  process.kill(club.pid, 'SIGKILL');
  await expect.poll(() => children.filter(isAlive)).toEqual([]);
  await club.restart();
  expect(await player.client.me.get()).toMatchObject({ name: player.name });
});

test('Ctrl-C stops everything, even when pressed twice', async () => {
  const children = club.supervised();
  process.kill(club.pid, 'SIGINT');
  expect(await club.halt()).toBe('exit code 0');
  expect(children.filter(isAlive)).toEqual([]);
  expect(existsSync(join(club.data, 'running.json'))).toBe(false);
});
