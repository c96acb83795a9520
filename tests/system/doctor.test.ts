import { mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@ludoteca/local-stores';
import { DAY_MS, fromNow } from '@ludoteca/service-kit';
import { afterAll, expect, test } from 'vitest';
import { ludoteca, temporaryFolder } from '../support/cli';
import { Club } from '../support/club';

const port = await freePort();
const env = {
  LUDOTECA_PUBLIC_URL: `http://127.0.0.1:${port}`,
  LUDOTECA_SMTP_URL: `smtp://127.0.0.1:${await freePort()}`,
};
const club = new Club(port, { env, doubled: false });
await club.start();
const elsewhere = temporaryFolder();
afterAll(async () => {
  await club.stop();
  rmSync(elsewhere, { recursive: true });
});

async function doctor() {
  const { code, stdout } = await club.run('doctor', '--json');
  return { code, ...Object.fromEntries(JSON.parse(stdout).checks.map((check) => [check.id, check])) };
}

test('a running club is checked with its own settings, alike by the command and the console', async () => {
  const checks = await doctor();
  expect(checks).toMatchObject({
    code: 1,
    disk: { values: { folder: club.data } },
    backups: { ok: true, finding: 'backups-not-due' },
    postgres: { ok: true },
    redis: { ok: true },
    mail: { ok: false, detail: expect.stringMatching(/ECONNREFUSED.*LUDOTECA_SMTP_URL/) },
    clock: { id: 'clock' },
    address: { ok: true, finding: 'address-sound' },
  });
  const { adminChecks } = (await club.admin()).client;
  expect((await adminChecks.all({})).checks).toEqual(expect.arrayContaining([checks.mail, checks.address]));
  await expect(club.visitor().adminChecks.echo({ token: 'guessed' })).rejects.toMatchObject({ status: 404 });
});

test('the unit starts this very club, without root and without showing a secret', async () => {
  const backups = join(elsewhere, '100% "safe"');
  const settings = { ...env, LUDOTECA_SMTP_URL: 'smtp://me:hush@127.0.0.1', LUDOTECA_BACKUP_DIR: backups };
  const { stdout, stderr } = await ludoteca(['service', 'print', '--data', club.data], { env: settings });
  const lines = stdout.split('\n');
  expect(stdout).toContain(`cli.js start --data ${club.data} --port ${port} --host 127.0.0.1\n`);
  expect(lines).toContain(`ReadWritePaths=${club.data} "${elsewhere}/100%% \\"safe\\""`);
  expect(lines).toContain(`Environment=LUDOTECA_PUBLIC_URL=${env.LUDOTECA_PUBLIC_URL}`);
  expect(lines).toContain('EnvironmentFile=/etc/ludoteca.env');
  expect(stdout).toMatch(/^User=(?!root$)\w/m);
  expect(stdout + stderr).not.toContain('hush');
  expect(stderr).toMatch(/put LUDOTECA_SMTP_URL in/);
});

test('a stopped club’s stale backup is found, and one made by hand mends it', async () => {
  await club.halt();
  const old = join(club.data, 'backups', 'scheduled-20200101T000000Z.ludoteca');
  mkdirSync(join(club.data, 'backups'));
  writeFileSync(old, '');
  utimesSync(old, fromNow(-3.5 * DAY_MS), fromNow(-3.5 * DAY_MS));
  expect(await doctor()).toMatchObject({
    code: 1,
    backups: { ok: false, detail: expect.stringMatching(/3 days ago.*ludoteca backup/) },
    postgres: { ok: true },
    redis: { ok: true },
  });
  await club.run('backup', join(elsewhere, 'by-hand'));
  expect((await club.run('doctor')).stdout).toMatch(/^ok +backups +The last backup was made/m);
});

test('the rest is still checked when the stores cannot be opened, and a folder with no club is refused', async () => {
  rmSync(join(club.data, 'redis'), { recursive: true });
  expect(await doctor()).toMatchObject({ code: 1, disk: { id: 'disk' }, stores: { ok: false } });
  const nowhere = join(elsewhere, 'nothing');
  expect(await ludoteca(['doctor', '--data', nowhere])).toMatchObject({ stderr: expect.stringMatching(/no club in/) });
  expect(() => readFileSync(nowhere)).toThrow(/ENOENT/);
});
