import { afterAll, expect, test } from 'vitest';
import { PASSWORD, TestAccounts } from '../testing';
import { handle, matchOf, Receiver, settled } from './testing';

const lobby = await Receiver.start();
lobby.answer = () => ({ status: 200, json: { blocked: false } });
const club = await TestAccounts.start({ LUDOTECA_MATCHMAKING_URL: lobby.url });
afterAll(async () => {
  await club.stop();
  lobby.stop();
});

const admin = await club.admin();
const pair = () => Promise.all([club.register(), club.register()]);
const inbox = async ({ client }) => (await client.notices.list()).notifications;
const unread = async (player) => (await inbox(player)).filter(({ readAt }) => !readAt).map(({ type }) => type);
const dueAt = new Date(Date.now() + 86_400_000).toISOString();
const awaiting = (match, seq, { id }, turn = {}) =>
  handle(club, 'match.awaiting', {
    match,
    seq,
    awaited: [{ userId: id, since: seq, dueAt, isRunningOut: false, isWatching: false, ...turn }],
  });

test('a turn is told once, and a later word outdates it in whatever order they come', async () => {
  const [ana, pau] = await pair();
  const match = matchOf([ana, pau]);
  await awaiting(match, 1, ana);
  const [notice] = await inbox(ana);
  expect(notice).toMatchObject({ type: 'your-turn', matchId: match.id, readAt: null, other: { name: pau.name } });

  await pau.client.notices.read({ ids: [notice.id] });
  expect(await unread(ana)).toEqual(['your-turn']);
  await ana.client.notices.read({ ids: [notice.id] });
  await awaiting(match, 1, ana);
  await awaiting(match, 2, ana, { since: 1 });
  expect(await unread(ana)).toEqual([]);

  await awaiting(match, 2, ana, { since: 1, isRunningOut: true, isWatching: true });
  await awaiting(match, 2, ana, { since: 1 });
  await ana.client.notices.read({ ids: [notice.id] });
  expect(await unread(ana)).toEqual(['time-low']);

  await awaiting(match, 5, pau);
  await awaiting(match, 4, ana);
  expect([await inbox(ana), await unread(pau)]).toEqual([[], ['your-turn']]);
  await awaiting(match, 6, ana, { isWatching: true });
  expect([(await inbox(ana)).length, await unread(ana), await inbox(pau)]).toEqual([1, [], []]);

  await handle(club, 'match.settled', settled(match));
  await awaiting(match, 7, pau);
  expect(await inbox(pau)).toMatchObject([{ type: 'result', result: 'lost' }]);
  await handle(club, 'match.voided', { matchId: match.id, game: 'chess', payouts: [] });
  await handle(club, 'match.settled', settled(match));
  expect(await inbox(ana)).toEqual([]);
});

test('of a live match, one is told only what happened in one’s absence', async () => {
  const [ana, pau] = await pair();
  const policy = { pace: 'live', absence: 'forfeits', pause: 'players', holdsPlayers: true };
  const match = matchOf([ana, pau], { policy });
  const ask = (at) => handle(club, 'match.paused', { match, at, asked: { userId: ana.id, aloneAt: dueAt } });
  await ask(2);
  await handle(club, 'match.paused', { match, at: 1, isOver: false });
  expect([await inbox(ana), await inbox(pau)]).toMatchObject([[], [{ type: 'pause-ending', dueAt }]]);
  await handle(club, 'match.paused', { match, at: 3, isOver: true });
  await ask(2);
  expect(await inbox(pau)).toEqual([]);
  await ask(4);
  expect(await unread(pau)).toEqual(['pause-ending']);

  await handle(club, 'match.settled', { ...settled(match), results: ['won', 'abandoned'] });
  expect([await inbox(ana), await inbox(pau)]).toMatchObject([[], [{ type: 'result', result: 'abandoned' }]]);
});

test('a friend request is told, answered, and goes with its sender', async () => {
  const [ana, pau] = await pair();
  await ana.client.friends.add({ userId: pau.id });
  await expect.poll(() => inbox(pau)).toMatchObject([{ type: 'friend-request', path: '/friends' }]);
  await pau.client.friends.add({ userId: ana.id });
  await expect.poll(async () => [await unread(ana), await unread(pau)]).toEqual([['friend-accepted'], []]);
  await pau.client.friends.remove({ userId: ana.id });
  await expect.poll(() => inbox(ana)).toEqual([]);

  await ana.client.friends.add({ userId: pau.id });
  await awaiting(matchOf([ana, pau]), 1, pau);
  await expect.poll(() => inbox(pau)).toHaveLength(2);
  await ana.client.me.delete({ password: PASSWORD });
  expect((await inbox(pau)).map(({ type, other }) => [type, other])).toEqual([['your-turn', undefined]]);
  await awaiting(matchOf([ana, pau]), 1, ana);
});

test('a notice never names a pupil to someone who may not see them', async () => {
  const [outsider, { pupils }] = [await club.register(), await club.classOf(admin, ['Ana García'])];
  const news = { type: 'challenge', otherId: pupils[0].id };
  await handle(club, 'notice.sent', { userIds: [outsider.id], subject: 'challenge:1', news, at: 1 });
  await awaiting(matchOf([outsider, pupils[0]]), 1, outsider);
  expect((await inbox(outsider)).map(({ type, other }) => [type, other])).toEqual([['your-turn', undefined]]);
});

test('entrants hear that a tournament is about to start, until it is called off', async () => {
  const ana = await club.register();
  const tournament = { id: '7', name: 'Winter Cup', game: 'chess', startsAt: dueAt, groupIds: [] };
  const reach = (stage) => handle(club, 'tournament.reached', { stage, tournament, userIds: [ana.id] });
  await reach('starting');
  expect(await inbox(ana)).toMatchObject([
    { type: 'tournament-starting', title: 'Winter Cup', path: '/tournaments/7' },
  ]);
  await reach('cancelled');
  await reach('starting');
  expect(await inbox(ana)).toEqual([]);
});

test('members hear of an announcement once, and follow its edits', async () => {
  const [ana, guest] = [await club.register(), await club.guest()];
  const { id } = await admin.client.adminClub.announce({ title: 'Closed on Fryday', text: '' });
  await expect.poll(() => unread(ana)).toEqual(['announcement']);
  await ana.client.notices.read({ ids: [(await inbox(ana))[0].id] });
  await admin.client.adminClub.editAnnouncement({ id, title: 'Closed on Friday', text: '' });
  await expect.poll(() => inbox(ana)).toMatchObject([{ title: 'Closed on Friday', readAt: expect.any(String) }]);
  await admin.client.adminClub.removeAnnouncement({ id, reason: 'Open after all' });
  await expect.poll(() => inbox(ana)).toEqual([]);
  expect(await club.db.notice.count({ where: { userId: guest.id } })).toBe(0);
});
