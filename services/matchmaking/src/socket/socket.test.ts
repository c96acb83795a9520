import { once } from 'node:events';
import { createClient } from '@ludoteca/client';
import { FRIENDS_CHANGED, hashToken } from '@ludoteca/service-kit';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import WebSocket from 'ws';
import { TestClub } from '../testing/club';

let club;
let kit;

beforeAll(async () => {
  club = await TestClub.start({ LUDOTECA_TOPICS_PER_SOCKET: '3' });
  kit = club.neighbours.kit;
});
afterEach(() => club.closeSockets());
afterAll(() => club.stop());

const idsOf = ({ items }) => items?.map(({ id }) => id).sort();

test('a player is online until their last socket, on any copy, has closed', async () => {
  const [ann, ben, marker] = await club.players(3);
  const watcher = await club.visit(ann);
  const online = watcher.watch('online');
  const tabs = await Promise.all(
    club.copies.map(({ url }) => club.visit({ client: createClient({ url, token: ben.token }) })),
  );
  const passing = await club.visit(marker);
  await expect.poll(() => watcher.lobby.state.summary?.online).toBe(3);

  await kit.signIns.putCard({ ...ben, client: undefined, name: 'Benet' });
  await club.announce(ben);
  await expect.poll(() => online.items?.map(({ name }) => name)).toContain('Benet');

  // The marker leaves later than the first tab, so by the time it has gone, that tab's grace has run out too.
  tabs[0].lobby.close();
  passing.lobby.close();
  await expect.poll(() => idsOf(online)).toEqual([ann.id, ben.id].sort());
  tabs[1].lobby.close();
  await expect.poll(() => idsOf(online)).toEqual([ann.id]);
});

test('a caller who expects to be someone else is refused, by request and by socket', async () => {
  const [ann, ben] = await club.players(2);
  for (const expected of [ben.id, 'nobody']) {
    ann.client.transport.expectedUser = expected;
    await expect(ann.client.chat.say({ room: 'lobby', text: 'hi' })).rejects.toMatchObject({ code: 'other-user' });
    const lobby = ann.client.joinLobby();
    await expect.poll(() => lobby.state).toMatchObject({ link: 'closed', problem: { code: 'other-user' } });
  }
  ann.client.transport.expectedUser = ann.id;
  expect((await club.visit(ann)).lobby.state.link).toBe('open');
});

test('friends show as online or playing, and a new friend appears at once', async () => {
  const [ann, ben, cat, dan] = await club.players(4);
  club.neighbours.friendships.push([ann.id, ben.id], [ann.id, dan.id]);
  const friends = (await club.visit(ann)).watch('friends');
  await club.visit(cat);
  await club.visit(ben);
  await expect.poll(() => idsOf(friends)).toEqual([ben.id]);
  club.neighbours.friendships.push([ann.id, cat.id]);
  await kit.broadcasts.publish(FRIENDS_CHANGED, { userIds: [ann.id, cat.id] });
  await expect.poll(() => idsOf(friends)).toEqual([ben.id, cat.id].sort());

  const { id } = await club.startDuel(ben, await club.player(), { rated: true });
  expect((await ann.client.lobby.friends()).friends).toEqual([
    { id: ben.id, status: 'playing', matchId: id },
    { id: dan.id, status: 'offline', matchId: null },
    { id: cat.id, status: 'online', matchId: null },
  ]);
});

test('a client without the SDK is told what is wrong, and stays connected', async () => {
  const { token } = await club.player();
  const socket = new WebSocket(`${club.copies[0].url}/ws/lobby`, { headers: { authorization: `Bearer ${token}` } });
  const messages = [];
  socket.on('message', (data) => messages.push(JSON.parse(data)));
  await once(socket, 'open');
  const answerTo = async (message) => {
    messages.length = 0;
    socket.send(JSON.stringify(message));
    const answer = () => messages.find(({ type }) => ['error', 'refused', 'snapshot'].includes(type));
    await expect.poll(answer).toBeDefined();
    return answer().code ?? answer().type;
  };
  const subscribe = (topic) => answerTo({ type: 'subscribe', topic });

  expect(await answerTo({ type: 'shout' })).toBe('invalid-request');
  for (const topic of ['constructor', 'user:someone', 'own-table:someone', 'challenges:someone', 'tournament:x']) {
    expect(await subscribe(topic)).toBe('not-found');
  }
  for (const topic of ['online', 'tables', 'challenges']) expect(await subscribe(topic)).toBe('snapshot');
  expect(await subscribe('own-table')).toBe('too-many-topics');
  socket.close();
});

test('the socket needs a sign-in, and closes for good when that ends', async () => {
  await expect(once(new WebSocket(`${club.copies[0].url}/ws/lobby`), 'open')).rejects.toThrow('401');
  const ann = await club.player();
  const { lobby } = await club.visit(ann);
  await kit.signIns.end(ann.id, [hashToken(ann.token)]);
  await expect.poll(() => lobby.state).toMatchObject({ link: 'closed', problem: { status: 401 } });
});

test('the console sees who is online and how long the queues take', async () => {
  const [ann, ben, cat] = await club.players(3);
  const { client: staff } = await club.player({ role: 'moderator' });
  await club.visit(cat);
  for (const { client } of [ann, ben]) await client.queue.join({ game: 'trio', mode: 'duel' });
  await expect.poll(() => club.matchesOf(ann)).toHaveLength(1);
  await cat.client.queue.join({ game: 'trio', mode: 'duel' });
  const queue = { game: 'trio', mode: 'duel', waiting: 1, matched: 2, medianWaitMs: expect.any(Number) };
  await expect.poll(() => staff.adminLobby.overview()).toMatchObject({ online: 1, queues: [queue] });
  const { history } = await staff.adminLobby.overview();
  expect(history.reduce((total, { matched }) => total + matched, 0)).toBe(2);
  expect(history.at(-1).online).toBeGreaterThan(0);
});
