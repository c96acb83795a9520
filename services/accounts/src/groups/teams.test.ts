import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { TestAccounts, verdict } from '../testing';

// Matchmaking's part, which is to say who has blocked whom.
const blockers = [];
const matchmaking = createServer(({ url }, reply) => {
  reply.setHeader('content-type', 'application/json');
  reply.end(JSON.stringify({ blocked: blockers.some((id) => url.includes(id)) }));
}).listen(0, '127.0.0.1');
await once(matchmaking, 'listening');
const accounts = await TestAccounts.start({
  LUDOTECA_MATCHMAKING_URL: `http://127.0.0.1:${matchmaking.address().port}`,
});
afterAll(async () => {
  await accounts.stop();
  matchmaking.close();
});

const admin = await accounts.admin();
const groupsOf = async ({ id }) => (await accounts.kit.signIns.cards([id])).get(id).groups ?? [];

const noticesOf = async ({ client }) => (await client.notices.list()).notifications.map(({ type }) => type);

async function team(joining) {
  const [leader, member] = [await accounts.register(), await accounts.register()];
  const { id } = await leader.client.teams.found({ name: `Rooks of ${leader.name}`, joining });
  return { id, leader, member, userId: member.id };
}

test('an open team takes anyone, but someone whom it took out has to ask', async () => {
  const { id, leader, member, userId } = await team('open');
  expect(await groupsOf(leader)).toEqual([{ id, kind: 'team', role: 'leader' }]);
  expect(await member.client.teams.join({ id })).toEqual({ status: 'member' });
  await member.client.groups.removeMember({ id, userId });
  expect(await member.client.teams.join({ id })).toEqual({ status: 'member' });

  await leader.client.groups.removeMember({ id, userId });
  expect(await member.client.teams.join({ id })).toEqual({ status: 'asked' });
  await member.client.teams.decline({ id, userId });
  expect(await member.client.teams.join({ id })).toEqual({ status: 'asked' });
  expect(await groupsOf(member)).toEqual([]);
});

test('a request waits for a leader', async () => {
  const { id, leader, member, userId } = await team('request');
  await Promise.all([member.client.teams.join({ id }), member.client.teams.join({ id })]);
  expect((await leader.client.teams.candidates({ id })).candidates).toMatchObject([{ userId, status: 'asked' }]);
  await expect.poll(() => noticesOf(leader)).toEqual(['team-request']);
  const { teams } = member.client;
  const attempts = [teams.invite({ id, userId }), teams.candidates({ id }), teams.close({ id })];
  expect(new Set(await Promise.all(attempts.map(verdict)))).toEqual(new Set(['403 leaders-only']));

  expect(await leader.client.teams.invite({ id, userId })).toEqual({ status: 'member' });
  expect(await groupsOf(member)).toEqual([{ id, kind: 'team', role: 'member' }]);
  expect((await leader.client.teams.candidates({ id })).candidates).toEqual([]);
  await leader.client.teams.close({ id });
  expect([await groupsOf(member), await verdict(member.client.groups.get({ id }))]).toEqual([[], '404 not-found']);
});

test('nobody is put in a team without accepting, and an invitation can be taken back', async () => {
  const { id, leader, member, userId } = await team('invitation');
  expect(await verdict(leader.client.groups.setMember({ id, userId, role: 'member' }))).toBe('403 cannot-add');
  await leader.client.teams.invite({ id, userId });
  expect((await member.client.teams.pending()).candidacies).toMatchObject([{ team: { id }, status: 'invited' }]);
  await expect.poll(() => noticesOf(member)).toEqual(['team-invitation']);
  await leader.client.teams.decline({ id, userId });
  await expect.poll(() => noticesOf(member)).toEqual([]);
  expect(await verdict(member.client.teams.join({ id }))).toBe('403 invitation-only');
  await leader.client.teams.invite({ id, userId });
  expect(await member.client.teams.join({ id })).toEqual({ status: 'member' });
});

test('a block keeps invitations away', async () => {
  const { id, leader, userId } = await team('invitation');
  blockers.push(userId);
  expect(await verdict(leader.client.teams.invite({ id, userId }))).toBe('403 cannot-invite');
});

test('teams do not exist for a pupil who meets only their class, and a class cannot be joined as one', async () => {
  const { id, leader } = await team('open');
  const lesson = await accounts.classOf(admin, ['Pau Vila']);
  const [pupil] = lesson.pupils;
  expect((await pupil.client.teams.list()).teams).toEqual([]);
  const own = await lesson.leader.client.teams.found({ name: 'Staff room' });
  expect(
    await Promise.all(
      [
        pupil.client.teams.join({ id }),
        leader.client.teams.invite({ id, userId: pupil.id }),
        leader.client.teams.join({ id: lesson.id }),
        lesson.leader.client.teams.close({ id: lesson.id }),
        lesson.leader.client.teams.invite({ id: own.id, userId: pupil.id }),
        pupil.client.teams.found({ name: 'Ours' }),
      ].map(verdict),
    ),
  ).toEqual([...Array(4).fill('404 not-found'), '403 cannot-invite', '409 is-pupil']);
});

test('founding obeys the club’s switch, its word filter and the names that are taken', async () => {
  const { id, leader, member } = await team('open');
  const found = (name) => verdict(member.client.teams.found({ name }));
  expect(await found(`rooks of ${leader.name}`)).toBe('409 team-name-taken');
  await admin.client.adminClub.changeSwitches({ filteredWords: ['rotten'] });
  expect(await found('Rotten Rooks')).toBe('422 words-refused');
  expect(await verdict(leader.client.groups.change({ id, description: 'You rotten lot' }))).toBe('422 words-refused');
  await admin.client.adminClub.changeSwitches({ teams: false });
  expect(await found('Bishops')).toBe('403 teams-off');
});
