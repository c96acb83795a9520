import { afterAll, expect, test } from 'vitest';
import { classOf } from '../support/classes';
import { startClub } from '../support/club';
import { eventually, meetAtTable, meetInQueue, playMoves } from '../support/matches';
import { listen } from '../support/prowl';

const FOOLS_MATE = 'f2f3 e7e5 g2g4 d8h4';
const verdict = (call) =>
  call.then(
    () => 'ok',
    ({ status, code }) => `${status} ${code}`,
  );
const verdictsOf = async (calls) => [...new Set(await Promise.all(calls.map(verdict)))];

const club = await startClub({ anyLayout: true });
afterAll(() => club.stop());
const admin = await club.admin();
const other = await classOf(club, admin, ['Somebody Else']);
const deedsOf = async (leader) =>
  (await admin.client.adminClub.audit({ search: leader.name })).entries.map(({ action }) => action);
const againstBot = ({ client }, game, bot) =>
  client.matches.create({ game, seats: [{ type: 'me' }, { type: 'bot', bot }] });

test('only a class’s own leaders have its tools', async () => {
  const { id, pupils } = await classOf(club, admin, ['Ana Roca']);
  const said = await pupils[0].client.chat.say({ room: 'lobby', phrase: 'hello' });
  const attempts = ({ client: { lessons, groups } }, id) =>
    verdictsOf([
      lessons.get({ id }),
      lessons.pair({ id, game: 'chess' }),
      lessons.chat({ id }),
      lessons.removeMessage({ id, messageId: said.id }),
      lessons.mute({ id, userId: pupils[0].id, minutes: 5 }),
      groups.report({ id }),
      groups.exportReport({ id }),
    ]);
  expect(await attempts(other.leader, id)).toEqual(['404 not-found']);
  expect(await attempts(pupils[0], id)).toEqual(['403 leaders-only']);
  const { lessons, chat, leaderboards } = other.leader.client;
  expect(
    await verdictsOf([
      lessons.removeMessage({ id: other.id, messageId: said.id }),
      chat.history({ room: `group:${id}` }),
      leaderboards.get({ game: 'chess', group: id }),
    ]),
  ).toEqual(['404 not-found']);
});

test('one click seats those who are here, once, and stopping play ends every match with no result', async () => {
  const { id, leader, pupils } = await classOf(club, admin, ['Ana', 'Biel', 'Cai', 'Dana', 'Eloi', 'Fina']);
  const { lessons, groups } = leader.client;
  const [ana, biel, cai, dana, eloi] = pupils;
  for (const { client } of [ana, biel, cai]) await client.me.get();
  await ana.client.ignored.set({ userId: biel.id, level: 'blocked' });
  const pair = () => lessons.pair({ id, game: 'chess', mode: 'rapid' });
  expect(await verdict(lessons.pair({ id, game: 'chess', mode: 'daily' }))).toBe('422 live-modes-only');
  const clicks = await Promise.allSettled([pair(), pair()]);
  const matches = clicks.flatMap(({ value }) => value?.matches ?? []);
  expect(matches.flatMap(({ userIds }) => userIds).sort()).toEqual([ana.id, biel.id, cai.id].sort());
  const [duel, odd] = await Promise.all(
    matches.map(({ id }) => eventually(() => leader.client.matches.get({ id }).catch(() => false))),
  ).then((found) => found.sort((a, b) => b.rated - a.rated));
  expect([duel.rated, odd.rated, odd.seats.filter(({ bot }) => bot).length]).toEqual([true, false, 1]);
  expect(duel.seats.map(({ userId }) => userId)).toContain(cai.id);
  const seated = duel.seats.map(({ userId }) => pupils.find((pupil) => pupil.id === userId));
  await playMoves(duel.id, seated, 'e2e4 e7e5 g1f3');

  const { defaultBot } = (await dana.client.games.list()).games.find(({ id }) => id === 'fighter');
  const fight = await againstBot(dana, 'fighter', defaultBot);
  await eloi.client.queue.join({ game: 'chess', mode: 'blitz' });
  const lesson = await lessons.get({ id });
  expect(lesson.members.map(({ realName, status }) => `${realName} ${status}`)).toEqual([
    ...['Ana playing', 'Biel playing', 'Cai playing', 'Dana playing', 'Eloi online', 'Fina offline'],
  ]);
  expect(lesson.matches.map(({ id }) => id).sort()).toEqual([duel.id, odd.id, fight.id].sort());

  const challenge = await leader.client.challenges.create({ userId: eloi.id, game: 'chess' });
  const overDays = await leader.client.challenges.create({ userId: dana.id, game: 'chess', daysPerTurn: 3 });
  const { matchId: homework } = await dana.client.challenges.accept(overDays);
  await groups.change({ id, settings: { playStopped: true } });
  for (const match of [duel, odd, fight]) {
    await expect
      .poll(() => leader.client.matches.get({ id: match.id }))
      .toMatchObject({ status: 'aborted', abortReason: 'lesson-over' });
  }
  await expect.poll(async () => (await eloi.client.queue.status()).status).toBe('idle');
  expect(
    await verdictsOf([
      againstBot(dana, 'fighter', defaultBot),
      eloi.client.queue.join({ game: 'chess', mode: 'blitz' }),
      eloi.client.tables.create({ name: 'Mine', game: 'chess', seats: [{ type: 'me' }, { type: 'open' }] }),
      eloi.client.challenges.create({ userId: dana.id, game: 'chess' }),
      eloi.client.challenges.accept(challenge),
      cai.client.rematches.agree({ id: duel.id }),
      pair(),
    ]),
  ).toEqual(['403 play-stopped']);
  expect((await dana.client.matches.get({ id: homework })).status).toBe('active');
  const rowOfCai = async () => (await groups.report({ id })).members.find(({ userId }) => userId === cai.id);
  await expect.poll(async () => (await rowOfCai()).timePlayedMs).toBeGreaterThan(0);
  expect(await rowOfCai()).toMatchObject({ played: 0, ratings: [] });

  await groups.change({ id, settings: { playStopped: false } });
  expect(await verdict(eloi.client.queue.join({ game: 'chess', mode: 'blitz' }))).toBe('ok');
  await expect
    .poll(() => deedsOf(leader))
    .toEqual(expect.arrayContaining(['group.pair', 'group.change', 'group.follow-lesson']));
});

test('a leader reads what her pupils say anywhere, removes it, and mutes them', async () => {
  const { id, leader, pupils } = await classOf(club, admin, ['Ona Puig', 'Roc Mas']);
  const { lessons, groups } = leader.client;
  const [ona, roc] = pupils;
  const room = `group:${id}`;
  await groups.change({ id, settings: { talk: 'text' } });
  const match = await meetAtTable([ona, roc], 'chess');
  const rude = await ona.client.chat.say({ room: `match:${match}`, text: 'You smell' });
  await other.pupils[0].client.chat.say({ room: 'lobby', phrase: 'hello' });
  await leader.client.chat.say({ room, text: 'Be kind' });
  expect((await lessons.chat({ id })).messages).toMatchObject([
    { text: 'Be kind', room },
    { text: 'You smell', authorRealName: 'Ona Puig' },
  ]);

  await lessons.removeMessage({ id, messageId: rude.id });
  expect((await roc.client.chat.history({ room: `match:${match}` })).messages).toEqual([]);
  await lessons.mute({ id, userId: ona.id, minutes: 600 });
  await lessons.mute({ id, userId: ona.id, minutes: 1 });
  expect(await verdict(ona.client.chat.say({ room, phrase: 'hello' }))).toBe('403 muted');
  expect(Date.parse((await ona.client.me.account()).mutedUntil)).toBeGreaterThan(Date.now() + 3_600_000);
  await expect
    .poll(() => deedsOf(leader))
    .toEqual(expect.arrayContaining(['group.read-chat', 'chat.remove', 'user.mute']));
});

test('the report and the boards count a class’s matches, within a period, until they are voided', async () => {
  const { id, leader, pupils } = await classOf(club, admin, ['=Aina Sol', 'Bru Font', 'Zoe Absent']);
  const { groups, leaderboards } = leader.client;
  const match = await meetInQueue(pupils.slice(0, 2), 'chess', 'rapid');
  await playMoves(match.id, match.seated, FOOLS_MATE);
  const { results, endedAt } = await eventually(async () => (await leader.client.stats.result(match)).match);
  const [loser, winner] = match.seated;
  const rowOf = async (pupil, period) =>
    (await groups.report({ id, ...period })).members.find(({ userId }) => userId === pupil.id);
  const { rating } = results.find(({ userId }) => userId === winner.id);
  expect(await rowOf(winner)).toMatchObject({
    played: 1,
    won: 1,
    lost: 0,
    ratings: [{ game: 'chess', mode: 'rapid', ...rating }],
  });
  expect(await rowOf(loser, { from: endedAt, game: 'chess' })).toMatchObject({ played: 1, won: 0, lost: 1 });
  for (const row of [
    await rowOf(pupils[2]),
    await rowOf(winner, { to: endedAt }),
    await rowOf(winner, { game: 'rummi' }),
  ])
    expect(row).toMatchObject({ played: 0, timePlayedMs: 0, ratings: [] });

  const lines = (await (await groups.exportReport({ id })).text()).split('\r\n');
  expect(lines[0]).toContain('"minutes played","chess rapid rating before","chess rapid rating after"');
  expect(lines[1]).toMatch(/^"'=Aina Sol"/);
  expect(lines.find((line) => line.includes(winner.name))).toContain(`,1,1,0,0,0,${rating.before},${rating.after}`);
  const ranks = async (group) => (await admin.client.leaderboards.get({ game: 'chess', mode: 'rapid', group })).entries;
  expect(await ranks(id)).toMatchObject([
    { rank: 1, userId: winner.id },
    { rank: 2, userId: loser.id },
  ]);
  expect(await ranks(other.id)).toEqual([]);

  await admin.client.adminBoards.voidMatch({ matchId: match.id, reason: 'Staged' });
  expect(await rowOf(winner)).toMatchObject({ played: 0, ratings: [] });
  expect((await leaderboards.get({ game: 'chess', mode: 'rapid', group: id })).entries).toEqual([]);
});

test('a team’s room is for those in it, for as long as they are', async () => {
  const [leader, member] = [await club.register(), await club.register()];
  const { id } = await leader.client.teams.found({ name: 'Night owls', joining: 'open' });
  const room = `group:${id}`;
  expect(await verdict(member.client.chat.history({ room }))).toBe('404 not-found');
  await member.client.teams.join({ id });
  const socket = await listen(club.url, member, { topics: [`chat:${room}`] });
  await leader.client.chat.say({ room, text: 'Welcome' });
  await expect.poll(() => socket.text).toContain('Welcome');

  await member.client.chat.say({ room: 'lobby', text: 'No business of the team’s' });
  expect((await leader.client.lessons.chat({ id })).messages).toMatchObject([{ text: 'Welcome' }]);
  expect(await verdictsOf([leader.client.lessons.get({ id }), leader.client.groups.report({ id })])).toEqual([
    '409 not-a-class',
  ]);
  await leader.client.groups.removeMember({ id, userId: member.id });
  await expect.poll(() => socket.text).toContain('"refused"');
  socket.close();
  expect(club.errorsLogged()).toEqual([]);
});
