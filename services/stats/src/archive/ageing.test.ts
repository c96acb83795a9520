import { internal, switchesSchema } from '@ludoteca/protocol';
import { callService, DAY_MS, fromNow } from '@ludoteca/service-kit';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { applyUserChange } from '../players/players';
import { finished, startTestStats, statsOf, type TestStats } from '../testing';
import { ageArchive } from './ageing';
import { settle } from './settle';

let club: TestStats;
beforeAll(async () => {
  club = await startTestStats();
});
afterAll(() => club.stop());

const ago = (days) => fromNow(-days * DAY_MS);
const upgraded = (days) => club.db.$executeRaw`UPDATE _prisma_migrations SET started_at = ${ago(days)}`;
const remove = (user) => applyUserChange(club, { ...user, revision: 9, ban: null, deleted: true });
const ask = (route, id) =>
  callService(club.addresses, route, { id }).then(
    () => 'kept',
    ({ status, code }) => `${status} ${code}`,
  );

/** The names of those matches that have no log left once they are so old. */
async function agedOutAfter(days, matches) {
  await club.db.archivedMatch.updateMany({
    where: { id: { in: Object.values(matches) } },
    data: { endedAt: ago(days) },
  });
  await ageArchive(club);
  const fates = await Promise.all(Object.values(matches).map((id) => ask(internal.archivedMatch, id)));
  return Object.keys(matches).filter((_, index) => fates[index] !== 'kept');
}

test('bots-only and aborted matches, and those of deleted guests, age out; what anyone still needs stays', async () => {
  const [member, leaver] = await club.players(2);
  const [guest, gone] = [await club.player({ guest: true }), await club.player({ guest: true })];
  const matches = {
    bots: await club.play(['easy', 'easy'], [1, 2]),
    aborted: await club.play([member, guest]),
    deletedGuest: await club.play([gone, 'easy'], [1, 2]),
    reported: await club.play([member, guest]),
    inTournament: await club.play([member, leaver], undefined, { origin: { type: 'tournament', id: 'cup' } }),
    guest: await club.play([guest, 'easy'], [1, 2]),
    againstDeletedGuest: await club.play([member, gone], [1, 2]),
    deletedMember: await club.play([leaver, 'easy'], [1, 2]),
  };
  await Promise.all([remove(gone), remove(leaver)]);
  club.reported.push(matches.reported);

  await upgraded(29);
  expect(await agedOutAfter(31, matches)).toEqual([]);
  await upgraded(31);
  expect(await agedOutAfter(29, matches)).toEqual([]);
  expect(await agedOutAfter(31, matches)).toEqual(['bots', 'aborted', 'deletedGuest']);
  expect(await ask(internal.archivedMatch, matches.bots)).toBe('404 match-expired');
  // A repeated request for the match is still known for one.
  expect(await ask(internal.archivedFacts, matches.bots)).toBe('kept');

  club.reported.pop();
  expect(await agedOutAfter(367, matches)).toEqual(['bots', 'aborted', 'deletedGuest', 'reported']);
  expect(await ask(internal.archivedFacts, matches.bots)).toBe('404 not-found');
});

test('at the admin’s word members’ matches lose their logs, but not their results, nor a best time its ghost', async () => {
  const [winner, loser] = await club.players(2);
  const race = (timeMs) => club.play([winner, 'easy'], [1, 2], { achievements: [{ records: { lap: timeMs } }] });
  const duel = await finished([winner, loser], [1, 2]);
  await settle(club, duel);
  const matches = { duel: duel.log.header.id, slow: await race(9000), best: await race(8000) };
  const before = await statsOf(winner);
  expect(await agedOutAfter(400, matches)).toEqual([]);

  await club.kit.switches.put(switchesSchema.parse({ memberMatchDays: 401 }));
  expect(await agedOutAfter(400, matches)).toEqual([]);
  expect(await agedOutAfter(402, matches)).toEqual(['duel', 'slow']);

  await settle(club, duel);
  expect(await statsOf(winner)).toEqual(before);
  expect((await loser.client.stats.history({ name: loser.name })).matches).toMatchObject([
    { id: matches.duel, agedOut: true, results: [{ result: 'won' }, { result: 'lost' }] },
  ]);
  await club.admin.adminBoards.voidMatch({ matchId: matches.duel, reason: 'Fixed beforehand' });
  expect(await statsOf(winner)).toMatchObject({ played: 0 });
});
