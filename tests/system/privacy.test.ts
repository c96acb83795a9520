import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { classOf } from '../support/classes';
import { ludoteca } from '../support/cli';
import { startClub } from '../support/club';
import { eventually, meetAtTable, meetInQueue, playMoves } from '../support/matches';
import { listen, readEveryRoute } from '../support/prowl';

const FOOLS_MATE = 'f2f3 e7e5 g2g4 d8h4';
const verdict = (call) =>
  call.then(
    () => 'ok',
    ({ status, code }) => `${status} ${code}`,
  );

const club = await startClub();
const sockets = [];
afterAll(async () => {
  for (const socket of sockets) socket.close();
  await club.stop();
});
const [admin, guest, outsider] = [await club.admin(), await club.guest(), await club.register()];

async function open(viewer, on) {
  sockets.push(await listen(club.url, viewer, on));
  return sockets.at(-1);
}

// A class in the middle of a lesson, with something of everything that names a user.
const {
  id: classId,
  leader,
  pupils,
} = await classOf(club, admin, ['Zoe Xirau', 'Pau Quintana', 'Eva Ybarra', 'Nil Urgell', 'Ona Wu']);
const other = await classOf(club, admin, ['Somebody Else']);
const [zoe, pau, eva, nil, ona] = pupils;
const friend = await club.register();
await admin.client.groups.setMember({ id: classId, userId: friend.id, role: 'member' });
for (const pupil of pupils) await open(pupil, { topics: ['chat:lobby'] });

const rated = await meetInQueue([zoe, pau], 'chess', 'rapid');
await playMoves(rated.id, rated.seated, FOOLS_MATE);
await eventually(async () => (await zoe.client.stats.result(rated)).match);
const withLeader = await meetInQueue([leader, zoe], 'chess', 'rapid');
await playMoves(withLeader.id, withLeader.seated, FOOLS_MATE);
await eventually(async () => (await zoe.client.stats.result(withLeader)).match);
const live = await meetAtTable([eva, nil], 'chess', {}, 'public');
const fight = await ona.client.matches.create({
  game: 'fighter',
  seats: [
    { type: 'me' },
    { type: 'bot', bot: (await ona.client.games.list()).games.find(({ id }) => id === 'fighter').defaultBot },
  ],
  visibility: 'public',
});
const table = await zoe.client.tables.create({
  name: 'Zoe Xirau',
  game: 'chess',
  seats: [{ type: 'me' }, { type: 'open' }],
});
await zoe.client.challenges.create({ userId: leader.id, game: 'chess' });
await zoe.client.friends.add({ userId: leader.id });
const cup = await admin.client.adminTournaments.create({
  name: 'Cup',
  game: 'chess',
  mode: 'rapid',
  format: 'knockout',
});
// While the class met the whole club, one of it made a friend, was muted, and signed up.
await leader.client.groups.change({ id: classId, settings: { meet: 'club' } });
await pau.client.friends.add({ userId: outsider.id });
await outsider.client.friends.add({ userId: pau.id });
await other.leader.client.ignored.set({ userId: pau.id, level: 'muted' });
await pau.client.tournaments.enter(cup);
await leader.client.groups.change({ id: classId, settings: { meet: 'class' } });

const homework = await leader.client.homework.set({
  id: classId,
  game: 'chess',
  title: 'Forks',
  dueAt: new Date(Date.now() + 3_600_000).toISOString(),
  puzzles: { count: 1, rating: 1000 },
});
await zoe.client.puzzles.giveUp((await zoe.client.puzzles.next({ game: 'chess' })).attempt);

const matchIds = [rated.id, withLeader.id, live, fight.id];
const rooms = ['lobby', `match:${live}`, `match:${rated.id}`, `table:${table.id}`, `group:${classId}`];
for (const room of rooms) await eva.client.chat.say({ room, phrase: 'hello' });
const leads = {
  id: [classId, table.id, cup.id, zoe.id, homework.id, ...matchIds],
  puzzleId: homework.puzzleIds,
  userId: [zoe.id],
  name: [zoe.name, zoe.realName, leader.name],
  search: [zoe.name, 'Xirau', ...'abcdijkmnopqrt'],
  room: rooms,
  game: ['chess'],
  slot: ['main'],
  mode: ['rapid'],
  kind: ['points', 'puzzles'],
  scope: ['around', 'friends'],
  group: [classId],
  groupId: [classId],
};
const topics = [
  ...['online', 'friends', 'tables', 'own-table', 'challenges'],
  ...[`table:${table.id}`, `rematch:${rated.id}`, `tournament:${cup.id}`],
  ...rooms.map((room) => `chat:${room}`),
];

const routesWith = (readings, secrets) => [
  ...new Set(readings.filter(({ text }) => secrets.some((secret) => text.includes(secret))).map(({ route }) => route)),
];
const realNames = pupils.map(({ realName }) => realName);
const traces = [...realNames, ...pupils.flatMap(({ id, name }) => [id, name])];

/** Each socket's first messages, and those of a pupil's coming, talking, sitting down and going. */
async function readEverySocket(viewer) {
  const lobby = await open(viewer, { topics });
  const matches = await Promise.all(matchIds.map((matchId) => open(viewer, { matchId })));
  await expect.poll(() => matches.every(({ text }) => text.includes('"sync"'))).toBe(true);
  await expect.poll(() => matches.at(-1).text).toContain('"snapshot"');
  if (lobby.status !== 101) return matches;

  await expect.poll(() => topics.filter((topic) => !lobby.text.includes(`"topic":"${topic}"`))).toEqual([]);
  const visit = await open(pau, { topics: [`chat:table:${table.id}`] });
  await pau.client.tables.join(table);
  await pau.client.tables.leave(table);
  await pau.client.chat.say({ room: 'lobby', phrase: 'thanks' });
  visit.close();
  const { id } = await friend.client.chat.say({ room: 'lobby', phrase: 'goodbye' });
  await expect.poll(() => lobby.text).toContain(`"id":"${id}"`);
  return [lobby, ...matches];
}

describe('reading every route and socket', () => {
  test('the class’s own leader finds its pupils, which shows that the reading would', async () => {
    const readings = [...(await readEveryRoute(club.url, leader, leads)), ...(await readEverySocket(leader))];
    expect(routesWith(readings, traces)).toEqual(
      expect.arrayContaining([
        ...['GET /users', 'GET /me/friends', 'GET /groups/{id}/members', 'GET /challenges', 'GET /lobby/players'],
        ...['GET /tables', 'GET /tables/{id}', 'GET /chat/{room}', 'GET /tournaments/{id}', 'GET /matches'],
        ...['GET /matches/{id}', 'GET /replays/{id}', 'GET /results/{id}', 'GET /users/{name}/stats'],
        ...[
          'GET /groups/{id}/lesson',
          'GET /groups/{id}/chat',
          'GET /groups/{id}/report',
          'GET /groups/{id}/report.csv',
          'GET /homework/{id}/results',
        ],
        ...['GET /users/{name}/matches', '/ws/lobby', ...matchIds.map((id) => `/ws/matches/${id}`)],
      ]),
    );
  });

  test.each([
    ['an anonymous visitor', null],
    ['a guest', guest],
    ['an outside member', outsider],
    ['another class’s leader', other.leader],
  ])('%s finds no pupil', async (_, viewer) => {
    const body = { userId: zoe.id, role: 'member', game: 'chess', level: 'muted', category: 'other' };
    const readings = [...(await readEverySocket(viewer)), ...(await readEveryRoute(club.url, viewer, leads, body))];
    expect(routesWith(readings, traces)).toEqual([]);
    const unread = readings.filter(({ route, status }) => status >= 500 || (status === 429 && route.startsWith('GET')));
    expect(unread).toEqual([]);
  });

  test('a classmate finds no real name, and a pupil no outsider', async () => {
    const readings = [...(await readEveryRoute(club.url, ona, leads)), ...(await readEverySocket(ona))];
    expect(routesWith(readings, realNames.slice(0, -1))).toEqual([]);
    const outsiders = [outsider, guest, other.leader, ...other.pupils].flatMap(({ id, name }) => [id, `"${name}"`]);
    expect(routesWith([...readings, ...(await readEveryRoute(club.url, pau, leads))], outsiders)).toEqual([]);
  });
});

test('to an outsider a pupil is a nameless seat, and the replay still verifies', async () => {
  const { seats } = await outsider.client.matches.get(withLeader);
  expect(seats.map(({ name }) => name).sort()).toEqual(['Anonymous', leader.name]);
  const file = join(club.data, 'replay.json');
  writeFileSync(file, JSON.stringify(await outsider.client.matches.replay(rated)));
  expect(await ludoteca(['replay', 'verify', file])).toMatchObject({ code: 0 });
  expect((await outsider.client.matches.live()).matches).toEqual([]);
});

test('a pupil’s boards are their class’s, and the club’s have no gap where they would be', async () => {
  const board = async ({ client }) => (await client.leaderboards.get({ game: 'chess', mode: 'rapid' })).entries;
  await expect.poll(() => board(outsider)).toMatchObject([{ rank: 1, name: leader.name }]);
  expect((await board(zoe)).map(({ userId }) => userId).sort()).toEqual([leader.id, zoe.id, pau.id].sort());
  expect((await board(zoe))[0].rank).toBe(1);

  const solvers = async ({ client }, group) =>
    (await client.leaderboards.get({ game: 'chess', kind: 'puzzles', group })).entries.map(({ userId }) => userId);
  expect([await solvers(outsider), await solvers(pau), await solvers(leader, classId)]).toEqual([
    [],
    [zoe.id],
    [zoe.id],
  ]);
});

describe('meeting', () => {
  const [stranger] = other.pupils;

  test('nobody outside the class can challenge, befriend or sit with a pupil, staff included', async () => {
    const attempts = ({ client }) =>
      Promise.all(
        [
          client.challenges.create({ userId: zoe.id, game: 'chess' }),
          client.friends.add({ userId: zoe.id }),
          client.tables.join(table),
        ].map(verdict),
      );
    for (const viewer of [outsider, stranger])
      expect(new Set(await attempts(viewer))).toEqual(new Set(['404 not-found']));
    expect(await attempts(admin)).toEqual(['403 blocked', '403 cannot-befriend', '403 blocked']);
    expect(await verdict(zoe.client.challenges.create({ userId: outsider.id, game: 'chess' }))).toBe('404 not-found');
    expect(await verdict(zoe.client.tournaments.enter(cup))).toBe('403 class-only');
  });

  test('the queue passes over those who have waited longer, to pair classmates', async () => {
    const waiting = [await club.register(), stranger];
    for (const { client } of waiting) await client.queue.join({ game: 'trio', mode: 'duel' });
    const { id, seated } = await meetInQueue([pau, zoe], 'trio', 'duel');
    expect(seated).toHaveLength(2);
    for (const { client } of waiting) expect((await client.queue.status()).status).toBe('waiting');
    await pau.client.matches.command({ matchId: id, id: 'enough', command: 'leave' });
  });

  test('pupils talk in phrases until their leader says otherwise, and hear no stranger’s words', async () => {
    const { id, leader: teacher } = other;
    const set = (settings) => teacher.client.groups.change({ id, settings });
    const write = ({ client }, text) => client.chat.say({ room: 'lobby', text });
    const lobby = await open(stranger, { topics: ['chat:lobby'] });
    expect(await verdict(write(stranger, 'My address is'))).toBe('403 phrases-only');
    await expect.poll(() => lobby.text).toContain('"chat":"phrases"');

    await set({ meet: 'club' });
    await expect.poll(() => lobby.text.match(/"snapshot"/g)?.length).toBe(2);
    await write(outsider, 'Where do you live?');
    await outsider.client.chat.say({ room: 'lobby', phrase: 'good-luck' });
    await write(teacher, 'Five more minutes');
    await expect.poll(() => lobby.text).toContain('Five more minutes');
    const heard = lobby.text + JSON.stringify(await stranger.client.chat.history({ room: 'lobby' }));
    expect([heard.includes('good-luck'), heard.includes('Where do you live?')]).toEqual([true, false]);

    await set({ talk: 'text' });
    expect(await verdict(write(stranger, 'Hello'))).toBe('ok');
    await set({ talk: 'off' });
    expect(await verdict(stranger.client.chat.say({ room: 'lobby', phrase: 'hello' }))).toBe('403 chat-off');
  });

  test('narrowing a class parts its pupils from the outsiders that they were about to play', async () => {
    const host = await club.register();
    const seats = [{ type: 'me' }, { type: 'open' }];
    const mixed = await host.client.tables.create({ name: 'Open to all', game: 'chess', seats });
    await stranger.client.tables.join(mixed);
    const challenge = await host.client.challenges.create({ userId: stranger.id, game: 'chess' });
    await other.leader.client.groups.change({ id: other.id, settings: { meet: 'class' } });
    expect(await verdict(stranger.client.challenges.accept(challenge))).toBe('403 blocked');
    await expect.poll(async () => (await host.client.tables.get(mixed)).seats[1].type).toBe('open');
  });
});

describe('a club that takes no strangers', () => {
  const answered = async (viewer) => {
    const readings = await readEveryRoute(club.url, viewer, leads, {});
    return [...new Set(readings.filter(({ status }) => ![401, 403].includes(status)).map(({ route }) => route))];
  };
  const ABOUT_THE_CLUB = ['GET /club', 'GET /club/icons/{shape}', 'GET /club/pages/{page}', 'GET /echoes/{token}'];
  const beyondSigningIn = (routes) => routes.filter((route) => !route.includes(' /auth/')).sort();

  test('shuts out the visitors and guests who are already watching', async () => {
    const watching = [await open(null, { matchId: live }), await open(guest, { topics: ['online'] })];
    await admin.client.adminClub.announce({ title: 'Well done, Zoe', text: '' });
    await admin.client.adminClub.changeSwitches({ registration: 'closed', guests: false });
    await expect.poll(() => watching.map(({ status }) => status)).toEqual([4001, 4001]);
    const again = [
      await open(null, { matchId: live }),
      await open(guest, { matchId: live }),
      await open(guest, { topics }),
    ];
    expect(again.map(({ status }) => status)).toEqual([401, 403, 403]);
    expect((await open(outsider, { matchId: live })).status).toBe(101);
  });

  test('answers them only at its door', async () => {
    for (const viewer of [null, guest])
      expect(beyondSigningIn(await answered(viewer))).toEqual([
        ...ABOUT_THE_CLUB,
        'GET /games',
        'GET /installed-games',
        'GET /installed-games/{hash}/{file}',
      ]);
    expect(await club.visitor().club.get()).toMatchObject({ closed: true, announcements: [] });
    expect((await outsider.client.club.get()).announcements).toHaveLength(1);
  });

  test('may show its boards', async () => {
    await admin.client.adminClub.changeSwitches({ publicBoards: true });
    await expect
      .poll(async () => beyondSigningIn(await answered(null)))
      .toEqual([
        ...ABOUT_THE_CLUB,
        'GET /games',
        'GET /installed-games',
        'GET /installed-games/{hash}/{file}',
        'GET /leaderboards/{game}',
        'GET /leaderboards/{game}/rank',
        'GET /seasons',
      ]);
  });

  test('is made of an open one by a switch, and its guests come back when it opens', async () => {
    await admin.client.adminClub.changeSwitches({ registration: 'open', guests: true, membersOnly: true });
    expect([await verdict(club.guest()), await verdict(guest.client.me.get())]).toEqual([
      '403 guests-off',
      '403 club-closed',
    ]);
    await admin.client.adminClub.changeSwitches({ membersOnly: false });
    await expect.poll(() => verdict(guest.client.me.get())).toBe('ok');
  });
});

test('search engines are kept away until the admin lets them in', async () => {
  const robots = async () => (await fetch(`${club.url}/api/docs`)).headers.get('x-robots-tag');
  expect(await robots()).toBe('noindex');
  await admin.client.adminClub.changeSwitches({ indexing: true });
  await expect.poll(robots).toBe(null);
  expect(club.errorsLogged()).toEqual([]);
});
