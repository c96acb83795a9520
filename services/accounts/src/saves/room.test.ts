import { statfs } from 'node:fs/promises';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { TestAccounts, verdict } from '../testing';
import { ALL_GUESTS_BYTES } from './room';

// Only root can make a small disk, so here its size is feigned. tests/chaos/full-disk.ts fills a real one.
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, statfs: vi.fn(real.statfs) };
});

const KIB = 1024;
const leaveFree = (mib) => statfs.mockResolvedValue({ bsize: KIB * KIB, blocks: 20_000, bavail: mib });

let club: TestAccounts;
beforeAll(async () => {
  leaveFree(10_000);
  club = await TestAccounts.start({ LUDOTECA_DATA: '.' });
});
afterAll(() => club.stop());

const put = ({ client }, slot, bytes) => verdict(client.saves.put({ game: 'trio', slot, data: 'x'.repeat(bytes - 2) }));
const count = (verdicts, wanted) => verdicts.filter((one) => one === wanted).length;

test('a guest keeps 1 MiB however many writes come at once, and more on registering', async () => {
  const guest = await club.guest();
  const verdicts = await Promise.all([...'abcdefgh'].map((slot) => put(guest, slot, 256 * KIB)));
  expect([count(verdicts, 'ok'), count(verdicts, '413 save-quota')]).toEqual([4, 4]);
  expect(await guest.client.saves.list()).toMatchObject({ usedBytes: KIB * KIB, quotaBytes: KIB * KIB });
  await guest.client.auth.register({ name: 'Stays', password: 'a long walk to the club' });
  expect(await put(guest, 'i', 256 * KIB)).toBe('ok');
  expect(await guest.client.saves.list()).toMatchObject({ quotaBytes: 16 * KIB * KIB });
});

test('all guests share a total, which holds against writes made at once and does not touch members', async () => {
  const [hoarder, ...guests] = await Promise.all(Array.from({ length: 9 }, () => club.guest()));
  await put(hoarder, 'a', 10);
  const where = { userId: hoarder.id };
  await club.db.save.updateMany({ where, data: { bytes: ALL_GUESTS_BYTES - 350 * KIB } });
  const verdicts = await Promise.all(guests.map((guest) => put(guest, 'a', 100 * KIB)));
  expect([count(verdicts, 'ok'), count(verdicts, '413 guest-saves-full')]).toEqual([3, 5]);
  expect(await put(await club.register(), 'a', 100 * KIB)).toBe('ok');

  await club.db.user.delete({ where: { id: hoarder.id } });
  expect(await put(guests[verdicts.indexOf('413 guest-saves-full')], 'a', 100 * KIB)).toBe('ok');
});

test('the last of the disk is refused to new guests and growing saves, until there is room again', async () => {
  const member = await club.register();
  leaveFree(600);
  expect([await put(member, 'a', 100), await verdict(club.guest())]).toEqual(['ok', 'ok']);
  leaveFree(500);
  onTestFinished(() => leaveFree(10_000));
  const refused = [await put(member, 'b', 10), await put(member, 'a', 101), await verdict(club.guest())];
  expect(count(refused, '503 disk-full')).toBe(3);
  expect([await put(member, 'a', 50), await verdict(club.login(member.name))]).toEqual(['ok', 'ok']);
  leaveFree(600);
  expect([await put(member, 'b', 10), await verdict(club.guest())]).toEqual(['ok', 'ok']);
});

test('a write for which Postgres finds no room is a 503, and loses nothing', async () => {
  const member = await club.register();
  await put(member, 'kept', 10);
  await club.db.$executeRaw`
    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'`;
  await club.db
    .$executeRaw`CREATE TRIGGER no_room BEFORE INSERT OR UPDATE ON accounts.saves EXECUTE FUNCTION no_room()`;
  expect(await put(member, 'kept', 20)).toBe('503 unavailable');
  await club.db.$executeRaw`DROP TRIGGER no_room ON accounts.saves`;
  expect(await member.client.saves.list()).toMatchObject({ usedBytes: 10 });
  expect(await put(member, 'kept', 20)).toBe('ok');
});
