import { randomUUID } from 'node:crypto';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { handle, runErrands } from '../notices/testing';
import { PASSWORD, TestAccounts, verdict } from '../testing';

let mood = 'accept';
const mails = [];
const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS', 'AUTH'],
  disableReverseLookup: true,
  closeTimeout: 100,
  onConnect: (_, done) => mood !== 'hang' && done(),
  onRcptTo: (_, __, done) => done(mood === 'refuse' ? Object.assign(new Error('Later'), { responseCode: 451 }) : null),
  async onData(stream, { envelope }, done) {
    const raw = Buffer.concat(await stream.toArray()).toString();
    mails.push({ to: envelope.rcptTo[0].address, text: raw.replaceAll('=\r\n', '') });
    done();
  },
});
smtp.on('error', () => {});
await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));
const club = await TestAccounts.start({
  LUDOTECA_SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}?greetingTimeout=2000`,
  LUDOTECA_PUBLIC_URL: 'https://club.example',
});
afterAll(async () => {
  await club.stop();
  smtp.close();
});
beforeEach(() => {
  mood = 'accept';
});

const mailTo = (address) => mails.filter(({ to }) => to === address).map(({ text }) => text);
const notify = ({ id }, news) => handle(club, 'notice.sent', { userIds: [id], subject: randomUUID(), news, at: 1 });
const announce = (player, title) => notify(player, { type: 'announcement', title });

async function unconfirmed() {
  const address = `${randomUUID()}@example.org`;
  const player = await club.register(undefined, address);
  await player.client.notices.askToConfirmEmail({ language: 'es' });
  await expect.poll(() => mailTo(address)).toHaveLength(1);
  const [, token] = mailTo(address)[0].match(/https:\/\/club\.example\/email\/confirm#([\w-]+)/);
  const confirm = () => verdict(club.visitor().notices.confirmEmail({ token }));
  return { ...player, confirm, digests: () => mailTo(address).slice(1) };
}

async function confirmed() {
  const player = await unconfirmed();
  expect(await player.confirm()).toBe('ok');
  return player;
}

test('notices go only to an address that has been confirmed', async () => {
  const player = await unconfirmed();
  await announce(player, 'Before');
  await runErrands(club, 'digest');
  expect([await player.confirm(), await player.confirm()]).toEqual(['ok', 'ok']);
  await announce(player, 'After');
  await player.client.me.changeEmail({ email: 'stranger@example.org', password: PASSWORD });
  await runErrands(club, 'digest');
  expect([player.digests(), mailTo('stranger@example.org')]).toEqual([[], []]);
  expect((await player.client.notices.settings()).email.status).toBe('unconfirmed');
  expect(await player.confirm()).toBe('410 link-expired');
});

test('a digest gathers what is unread and wanted, and only a reminder comes before the next is due', async () => {
  const player = await confirmed();
  await player.client.notices.changeSettings({ choice: { channel: 'email', topic: 'results', on: false } });
  await announce(player, 'Seen');
  await player.client.notices.read({ ids: [(await player.client.notices.list()).notifications[0].id] });
  await announce(player, 'First\r\nBcc: spy@example.org');
  await notify(player, { type: 'your-turn', game: 'chess', matchId: 'abc' });
  await notify(player, { type: 'result', result: 'won' });
  await runErrands(club, 'digest');
  await announce(player, 'Second');
  expect(await runErrands(club, 'digest')).toBe(1);

  expect(player.digests()).toHaveLength(1);
  const [digest] = player.digests();
  expect(digest).toContain('Anuncio: First');
  expect(digest).toContain('Te toca\r\nAjedrez\r\nhttps://club.example/matches/abc');
  expect(digest).not.toMatch(/Seen|ganado/);
  expect(digest.split('\r\n\r\n')[0]).not.toMatch(/^Bcc/m);

  await notify(player, { type: 'pause-ending', matchId: 'def' });
  await runErrands(club, 'digest');
  expect(await runErrands(club, 'digest')).toBe(0);
  expect(player.digests().slice(1)).toEqual([expect.stringMatching(/terminar la pausa.*Anuncio: Second/s)]);
  expect(player.digests()[1]).not.toContain('First');
});

test('a mailbox unsubscribes with one post, and following the link does not', async () => {
  const player = await confirmed();
  await announce(player, 'First');
  await runErrands(club, 'digest');
  const [digest] = player.digests();
  expect(digest).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  const url = club.url + digest.match(/List-Unsubscribe:\s+<https:\/\/club\.example(\S+)>/)[1];
  const setting = async () => (await player.client.notices.settings()).email.digest;

  const { headers } = await fetch(url, { redirect: 'manual' });
  expect([headers.get('location'), await setting()]).toEqual([`/email/stop#${url.split('/').at(-1)}`, 'hourly']);
  await notify(player, { type: 'time-low' });
  const form = new FormData();
  form.set('List-Unsubscribe', 'One-Click');
  for (const body of [form, new URLSearchParams(form)])
    expect((await fetch(url, { method: 'POST', body })).status).toBe(204);
  expect([await setting(), await runErrands(club, 'digest'), player.digests().length]).toEqual(['off', 0, 1]);
  expect((await fetch(`${url}x`, { method: 'POST' })).status).toBe(410);
});

test('a digest is tried again after a refusal and a hang, and arrives once', async () => {
  const player = await confirmed();
  await announce(player, 'Patience');
  for (mood of ['refuse', 'hang']) expect(await runErrands(club, 'digest')).toBe(1);
  mood = 'accept';
  expect([await runErrands(club, 'digest'), player.digests().length]).toEqual([0, 1]);
});

test('a refused reset mail outlives a restart, and its link works', async () => {
  await club.register(undefined, 'forgetful@example.org');
  mood = 'refuse';
  await club.visitor().auth.requestReset({ nameOrEmail: 'forgetful@example.org' });
  await expect.poll(() => club.db.errand.count({ where: { kind: 'reset', failures: { gt: 0 } } })).toBe(1);
  await club.restart();
  mood = 'accept';
  await expect.poll(() => mailTo('forgetful@example.org'), { timeout: 45_000 }).toHaveLength(1);
  const [, token] = mailTo('forgetful@example.org')[0].match(/reset#([\w-]+)/);
  expect(await verdict(club.visitor().auth.reset({ token, password: 'a fresh start' }))).toBe('ok');
});

test('mail carries the club’s name, in its language for someone who has shown none', async () => {
  const { adminBrand } = (await club.admin()).client;
  await adminBrand.change({ name: 'Rooks, "Inc" <x@y>', language: 'es' });
  const address = `${randomUUID()}@example.org`;
  await club.register(undefined, address);
  await club.visitor().auth.requestReset({ nameOrEmail: address });
  await expect.poll(() => mailTo(address)).toHaveLength(1);
  expect(mailTo(address)[0]).toContain('From: "Rooks, \\"Inc\\" <x@y>" <ludoteca@club.example>');
  expect(mailTo(address)[0]).toContain('Alguien ha pedido');
  expect(mailTo(address)[0].replace(/\?=\s+=\?UTF-8\?Q\?/g, '')).toMatch(/Subject: .*de_Rooks/);
});
