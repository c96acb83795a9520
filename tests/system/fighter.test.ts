import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { verifyReplay } from '@ludoteca/engine';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { zipPack } from '../../packages/games/fighter/pack/archive';
import fighter from '../../packages/games/fighter/rules';
import { LP, POINTER_SHIFT } from '../../packages/games/fighter/rules/pad';
import { filesOf, followGuide, manifestOf, scripted } from '../../packages/games/fighter/testing/packs';
import { ticksOf } from '../../packages/games/fighter/testing/ring';
import { ludoteca, ROOT, temporaryFolder } from '../support/cli';
import { startClub } from '../support/club';
import { takeSeat } from '../support/fighter';
import { eventually, meetInQueue } from '../support/matches';

const game = 'fighter';
const idle = { input: () => 0 };
const rocket = await followGuide();
/** Above the default. */
const PACK_BYTES = 2_500_000;
let club;
let admin;

beforeAll(async () => {
  club = await startClub({ env: { LUDOTECA_PACK_BYTES: String(PACK_BYTES) } });
  admin = await club.admin();
});
afterAll(() => club?.stop());

async function sit(player, id, pilot) {
  const seat = await takeSeat(player, id, pilot);
  onTestFinished(seat.leave);
  return seat;
}

const installedIds = async () => (await admin.client.packs.list({ game })).packs.map(({ id }) => id);
const ended = ({ client }, id) =>
  eventually(() => client.matches.get({ id }).then((match) => match.status !== 'active' && match), 110_000);

test("the guide's fighter is installed in a running club, is played online through kill -9, and its replay outlives it", async () => {
  const { hash } = await admin.client.adminPacks.install({ game, archive: zipPack(rocket) });
  const players = [await club.guest(), await club.guest()];
  const { id, seated } = await meetInQueue(players, game, 'ranked');

  const rocketPunch = [ticksOf('2*4 3*4 6+HP*4 5*4'), ticksOf('2*4 1*4 4+HP*4 5*4')];
  const pick = (tile) => (tile + 1) << POINTER_SHIFT;
  const choosing = (tile, fight) => ({
    input: (state) => (state.round > 0 ? fight(state) : pick(state.phase === 'fighters' ? tile : 0)),
  });
  let attacking = true;
  const [hero] = await Promise.all([
    sit(
      seated[0],
      id,
      choosing(4, ({ tick, fighters }) => (attacking ? rocketPunch[fighters[0].facing > 0 ? 0 : 1][tick % 16] : 0)),
    ),
    sit(seated[1], id, choosing(3, idle.input)),
  ]);
  await eventually(async () => hero.seen()?.fighters[0].vars.fired >= 2 && hero.seen().fighters[1].comboHits > 0);

  attacking = false;
  const restedAt = hero.seen().tick;
  await eventually(async () => hero.seen().tick > restedAt + 60);
  const before = hero.seen().tick;
  process.kill(club.processes('simulation')[0].pid, 'SIGKILL');
  const removal = { game, kind: 'fighter', id: 'rocket', reason: 'Only a trial' };
  await eventually(() => admin.client.adminPacks.remove(removal).then(() => true));
  await eventually(async () => hero.seen().tick > before + 120);
  expect(hero.seen().fighters[0].vars.fired).toBeGreaterThanOrEqual(2);
  await eventually(() =>
    seated[1].client.matches.command({ matchId: id, id: 'leaving', command: 'leave' }).then(() => true),
  );
  expect((await ended(seated[0], id)).outcome.ranks).toEqual([1, 2]);

  expect(await installedIds()).not.toContain('rocket');
  const replay = await eventually(() => seated[0].client.matches.replay({ id }));
  expect(replay.header.packs).toContainEqual({ kind: 'fighter', id: 'rocket', hash });
  await verifyReplay(fighter, replay);
  const audited = async () => (await admin.client.adminClub.audit({})).entries.map(({ action }) => action);
  await expect.poll(audited).toEqual(expect.arrayContaining(['pack.install', 'pack.remove']));
});

test('a script that fails in a match aborts that match and no other', async () => {
  const trap = 'return { act = function(me, foe) while foe.distance == 340 do end end }';
  await admin.client.adminPacks.install({ game, archive: zipPack(scripted(trap)) });
  const [victim, bystander] = [await club.guest(), await club.guest()];
  const start = ({ client }, fighters) =>
    client.matches.create({ game, options: { fighters, stage: 'gym' }, seats: [{ type: 'me' }, { type: 'me' }] });
  const [doomed, sound] = [await start(victim, ['test', 'test']), await start(bystander, ['test', 'volta'])];
  const other = await sit(bystander, sound.id, idle);
  await sit(victim, doomed.id, { input: ({ tick }) => (tick % 8 < 4 ? LP : 0) });

  expect(await ended(victim, doomed.id)).toMatchObject({ status: 'aborted', abortReason: 'rules-error' });
  const tick = other.seen().tick;
  await eventually(async () => other.seen().tick > tick + 60);
  expect((await bystander.client.matches.get({ id: sound.id })).status).toBe('active');
});

const paddedBy = (bytes) =>
  zipPack(filesOf({ 'pack.json': manifestOf({ id: 'padded' }), 'notes.txt': new Uint8Array(bytes) }));

test('a pack may be as large as the club allows', async () => {
  const pack = await admin.client.adminPacks.install({ game, archive: paddedBy(PACK_BYTES - 1000) });
  expect(await installedIds()).toContain('padded');
  await admin.client.adminPacks.remove({ game, kind: pack.kind, id: pack.id, reason: 'Only padding' });
});

test('only an admin installs, and a bad or oversized pack changes nothing', async () => {
  const before = await installedIds();
  const install = ({ client }, archive) => client.adminPacks.install({ game, archive });
  await expect(install(await club.guest(), zipPack(rocket))).rejects.toMatchObject({ status: 403 });
  await expect(install(admin, zipPack(scripted('return {')))).rejects.toMatchObject({
    status: 422,
    detail: expect.stringContaining('script.lua:1'),
  });
  for (const [archive, limit] of [
    [paddedBy(PACK_BYTES), PACK_BYTES],
    [new Uint8Array(2 * PACK_BYTES + 1), 2 * PACK_BYTES],
  ]) {
    const refusal = { status: 413, code: 'pack-too-large', detail: expect.stringContaining(`at most ${limit} bytes`) };
    await expect(install(admin, archive)).rejects.toMatchObject(refusal);
  }
  await expect(admin.client.packs.read({ game, hash: '0'.repeat(64) })).rejects.toMatchObject({ status: 404 });
  await expect(admin.client.packs.list({ game: 'trio' })).rejects.toMatchObject({ status: 404 });
  expect(await installedIds()).toEqual(before);
});

test('a built-in pack can be removed and restored', async () => {
  const mara = { game, kind: 'fighter', id: 'mara' };
  await admin.client.adminPacks.remove({ ...mara, reason: 'Too strong' });
  const seats = [{ type: 'me' }, { type: 'me' }];
  const create = () => admin.client.matches.create({ game, options: { fighters: ['mara', null] }, seats });
  await expect(create()).rejects.toMatchObject({ detail: expect.stringContaining('"mara"') });
  await admin.client.adminPacks.restore(mara);
  await expect(create()).resolves.toHaveProperty('id');
});

test('a pack put in the packs folder is installed, and again when it changes', async () => {
  const folder = join(club.data, 'packs', game, 'tin');
  await cp(join(ROOT, 'examples/fighter-pack'), folder, { recursive: true });
  const nameOfTin = async () => (await admin.client.packs.list({ game })).packs.find(({ id }) => id === 'tin')?.name;
  await expect.poll(nameOfTin).toBe('Tin');
  const manifest = join(folder, 'pack.json');
  await writeFile(manifest, (await readFile(manifest, 'utf8')).replace('"Tin"', '"Tinny"'));
  await expect.poll(nameOfTin).toBe('Tinny');
});

test('fighter check passes a good pack, and names the fault in a bad one', async () => {
  const folder = temporaryFolder();
  await mkdir(folder, { recursive: true });
  for (const [path, bytes] of rocket) await writeFile(join(folder, path), bytes);
  const good = await ludoteca(['fighter', 'check', folder]);
  expect([good.code, good.stdout]).toEqual([0, expect.stringMatching(/rocket-punch +236 LP +13 +12 +44 +70/)]);
  await writeFile(
    join(folder, 'pack.json'),
    Buffer.from(rocket.get('pack.json')).toString().replace('swing-ready', 'swing-redy'),
  );
  const bad = await ludoteca(['fighter', 'check', folder]);
  expect([bad.code, bad.stderr]).toEqual([1, expect.stringMatching(/pack\.json:\d+:\d+: .*no pose "swing-redy"/)]);
});
