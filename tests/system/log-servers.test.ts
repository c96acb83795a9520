import { matchKeys } from '@ludoteca/match-store/keys';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { freezeUntilThawed } from '../chaos/faults';
import { startClub } from '../support/club';
import { logServersOf } from '../support/log-servers';
import { act, eventually, meetInQueue, playMoves } from '../support/matches';

const club = await startClub({ doubled: true });
afterAll(() => club.stop());

const resultOf = async (id) => (await eventually(() => club.visitor().stats.result({ id }))).match;

/** Starts matches until each server has one. */
async function oneOnEach() {
  const [second] = (await logServersOf(club)).others;
  const found = [];
  while (!found[0] || !found[1]) {
    const match = await meetInQueue([await club.guest(), await club.guest()], 'chess', 'classical');
    await playMoves(match.id, match.seated, 'f2f3 e7e5');
    found[await second.exists(matchKeys.match(match.id))] = match;
  }
  return found;
}

test('matches are spread over the servers, listed together, and hold their players wherever they are', async () => {
  const matches = await oneOnEach();
  const listed = [];
  for (let cursor; cursor !== null; ) {
    const page = await club.visitor().matches.live({ limit: 1, cursor });
    listed.push(...page.matches);
    cursor = page.nextCursor;
  }
  expect(listed.map(({ id }) => id)).toEqual(expect.arrayContaining(matches.map(({ id }) => id)));
  const times = listed.map(({ createdAt }) => createdAt);
  expect(times).toEqual([...new Set(times)].sort().reverse());

  for (const { id, seated } of matches) {
    const join = () => seated[0].client.queue.join({ game: 'chess', mode: 'bullet' });
    await expect(join()).rejects.toMatchObject({ code: 'already-playing' });
    await playMoves(id, seated, 'g2g4 d8h4');
    expect(await join()).toMatchObject({ status: 'waiting' });
    await seated[0].client.queue.leave();
    await expect.poll(() => resultOf(id)).toMatchObject({ status: 'finished' });
  }
});

test('while the second server is away its matches wait, whole, and the others go on', async () => {
  const [spared, held] = await oneOnEach();
  const port = Number(new URL(club.stores.logRedisUrls[0]).port);
  const thaw = freezeUntilThawed([club.processes('redis').find((server) => server.port === port).pid]);
  onTestFinished(thaw);
  await expect(held.seated[0].client.matches.get({ id: 'not-anywhere' })).rejects.toMatchObject({ status: 503 });
  await playMoves(spared.id, spared.seated, 'g2g4 d8h4');
  await expect.poll(() => resultOf(spared.id)).toMatchObject({ status: 'finished' });
  thaw();

  await act(held.seated[0], held.id, { type: 'resign' });
  await expect.poll(() => resultOf(held.id)).toMatchObject({ status: 'finished' });
  const typesOf = async ({ id }) =>
    (await eventually(() => club.visitor().matches.replay({ id }))).entries.map(({ type }) => type);
  expect(await typesOf(held)).toContain('resumed');
  expect(await typesOf(spared)).not.toContain('resumed');
});

test('a start that leaves a server out is refused, and loses nothing', async () => {
  const [, { id, seated }] = await oneOnEach();
  await expect(club.restart({ LUDOTECA_LOG_REDIS_URLS: '' })).rejects.toThrow(/more Redis servers than are named/);
  await club.start();
  await playMoves(id, seated, 'g2g4 d8h4');
  await expect.poll(() => resultOf(id)).toMatchObject({ status: 'finished' });
});
