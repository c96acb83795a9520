import { internal, MAX_CHAT_LENGTH, switchesSchema } from '@ludoteca/protocol';
import { callService } from '@ludoteca/service-kit';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { keys } from '../store/keys';
import { TestClub } from '../testing/club';

const room = 'lobby';

let club;
let kit;

beforeAll(async () => {
  club = await TestClub.start({ LUDOTECA_CHAT_LENGTH: String(MAX_CHAT_LENGTH) });
  kit = club.neighbours.kit;
});
afterEach(async () => {
  club.closeSockets();
  await club.db.chatMessage.deleteMany();
  await flip({});
});
afterAll(() => club.stop());

const say = ({ client }, text, where = room) => client.chat.say({ room: where, text });
const textsOf = (messages = []) => messages.filter(({ kind }) => kind === 'text').map(({ text }) => text);
const historyOf = async ({ client }, where = room) =>
  textsOf((await client.chat.history({ room: where })).messages).reverse();

async function flip(fields) {
  const switches = switchesSchema.parse(fields);
  await kit.switches.put(switches);
  for (const copy of club.copies) await expect.poll(() => copy.kit.switches.get()).toEqual(switches);
}

async function listen(player, where = room) {
  const visitor = await club.visit(player);
  const chat = visitor.watch(`chat:${where}`);
  await expect.poll(() => chat.items).toBeDefined();
  return Object.assign(chat, { visitor });
}

test('a room has history, live messages from any copy, and notices of who joins and leaves', async () => {
  const [ann, ben] = await club.players(2);
  await say(ann, 'before');
  const chat = await listen(ann);
  const { visitor } = await listen(ben);
  const bens = () => chat.items.filter(({ author }) => author.id === ben.id).map(({ kind }) => kind);
  await expect.poll(bens).toEqual(['joined']);
  await say(ben, '<b>hi</b> \u202e\n there');
  await ben.client.chat.say({ room, phrase: 'good-luck' });
  visitor.lobby.close();
  await expect.poll(bens).toEqual(['joined', 'text', 'phrase', 'left']);
  expect(textsOf(chat.items)).toEqual(['before', '<b>hi</b> there']);
  const { nextCursor } = await ann.client.chat.history({ room, limit: 2 });
  expect(await ann.client.chat.history({ room, cursor: nextCursor })).toMatchObject({
    messages: [{ text: 'before' }],
    nextCursor: null,
  });
  const before = chat.items.find(({ text }) => text === '<b>hi</b> there').id;
  expect(textsOf((await ann.client.chat.history({ room, before })).messages)).toEqual(['before']);
});

test.each([
  [{ text: ' \u200b ' }, 'empty-message'],
  [{ text: 'x'.repeat(MAX_CHAT_LENGTH + 1) }, 'message-too-long'],
  [{}, 'invalid-request'],
  [{ text: 'hi', room: 'kitchen' }, 'not-found'],
  [{ text: 'hi', room: 'match:none' }, 'not-found'],
])('bad message %# is refused', async (fields, code) => {
  await expect((await club.player()).client.chat.say({ room, ...fields })).rejects.toMatchObject({ code });
});

test('a message may be as long as the club allows, in the widest characters', async () => {
  const text = '🎲'.repeat(MAX_CHAT_LENGTH);
  expect(await say(await club.player(), text)).toMatchObject({ text });
});

test('a flood is cut at the limit, and someone whom staff have muted says nothing', async () => {
  const ann = await club.player();
  const replies = await Promise.allSettled(Array.from({ length: 14 }, () => say(ann, 'spam')));
  expect(replies.flatMap(({ reason }) => reason?.status ?? [])).toEqual([429, 429, 429, 429]);
  await expect(say(await club.player({ mutedUntil: Date.now() + 60_000 }), 'hi')).rejects.toMatchObject({
    code: 'muted',
  });
});

test('a mute hides a player, live and in history, until it is lifted', async () => {
  const [ann, pest] = await club.players(2);
  const chat = await listen(ann);
  await say(pest, 'one');
  await expect.poll(() => textsOf(chat.items)).toEqual(['one']);
  await ann.client.ignored.set({ userId: pest.id, level: 'muted' });
  await expect.poll(() => textsOf(chat.items)).toEqual([]);
  await say(pest, 'two');
  await say(ann, 'peace');
  await expect.poll(() => textsOf(chat.items)).toEqual(['peace']);
  await ann.client.ignored.remove({ userId: pest.id });
  await expect.poll(() => textsOf(chat.items)).toEqual(['one', 'two', 'peace']);
});

test('the queue honours a block, even after Redis has forgotten it', async () => {
  const [ann, pest, ben] = await club.players(3);
  await ann.client.ignored.set({ userId: pest.id, level: 'blocked' });
  await kit.redis.del(keys.ignores, keys.ignoresComplete);
  await expect.poll(() => kit.redis.exists(keys.ignoresComplete)).toBe(1);
  for (const { client } of [pest, ann, ben]) await client.queue.join({ game: 'trio', mode: 'duel' });
  await expect.poll(() => club.matchesOf(ben)).toHaveLength(1);
  expect(club.matchesOf(ann).length + club.matchesOf(pest).length).toBe(1);
});

describe('in a match', () => {
  test('spectators hear the players, but cannot talk to them until it ends', async () => {
    const [ann, ben, fan] = await club.players(3);
    const { id } = await club.startDuel(ann, ben, { rated: true });
    const where = `match:${id}`;
    const [player, spectator] = [await listen(ann, where), await listen(fan, where)];
    await say(fan, 'play the nine', where);
    await say(ben, 'hello', where);
    await club.settle(id, [1, 2]);
    await say(fan, 'well done', where);
    await expect.poll(() => textsOf(spectator.items)).toEqual(['play the nine', 'hello', 'well done']);
    await expect.poll(() => textsOf(player.items)).toEqual(['hello', 'well done']);
    expect(await historyOf(ann, where)).toEqual(['hello', 'well done']);
  });

  test('that is private, nobody else reads what the players say', async () => {
    const [ann, ben, stranger] = await club.players(3);
    const where = `match:${(await club.startDuel(ann, ben)).id}`;
    await say(ann, 'between us', where);
    expect([await historyOf(ben, where), await historyOf(stranger, where)]).toEqual([['between us'], []]);
  });
});

test('the operator can filter words, allow only phrases, or switch chat off', async () => {
  const ann = await club.player();
  await flip({ filteredWords: ['turnip'] });
  expect((await say(ann, 'you TURN1P!')).text).toBe('you ******!');
  expect(await historyOf(ann)).toEqual(['you ******!']);
  const table = { name: 'Turnip club', game: 'trio', seats: [{ type: 'me' }, { type: 'open' }] };
  await expect(ann.client.tables.create(table)).rejects.toMatchObject({ code: 'filtered-word' });
  await flip({ chat: 'phrases' });
  await expect(say(ann, 'hi')).rejects.toMatchObject({ code: 'phrases-only' });
  expect(await ann.client.chat.say({ room, phrase: 'hello' })).toMatchObject({ kind: 'phrase', text: 'hello' });
  await flip({ chat: 'off' });
  await expect(ann.client.chat.say({ room, phrase: 'hello' })).rejects.toMatchObject({ code: 'chat-off' });
  await expect(historyOf(ann)).rejects.toMatchObject({ code: 'chat-off' });
});

test('a report keeps the chat around it, unfiltered, past the time that chat is kept', async () => {
  const [ann, pest] = await club.players(2);
  const { client: staff } = await club.player({ role: 'moderator' });
  await flip({ filteredWords: ['turnip'], chatRetentionDays: 1 });
  const said = [await say(ann, 'hello'), await say(pest, 'turnip'), await say(ann, 'stop')];
  const report = { userId: pest.id, category: 'abuse', note: 'Rude' };
  await expect(ann.client.reports.create({ ...report, messageId: said[0].id })).rejects.toMatchObject({ status: 404 });
  const { id } = await ann.client.reports.create({ ...report, messageId: said[1].id });

  const chat = await listen(ann);
  await staff.adminReports.removeMessage({ id: said[1].id, reason: 'Rude' });
  await expect.poll(() => textsOf(chat.items)).toEqual(['hello', 'stop']);
  const old = { data: { at: new Date(Date.now() - 25 * 3_600_000) } };
  await Promise.all([club.db.chatMessage.updateMany(old), club.db.reportLine.updateMany(old)]);
  await club.restart();
  await expect.poll(() => club.db.chatMessage.count()).toBe(0);

  const [kept] = (await staff.adminReports.list({ status: 'open' })).reports;
  expect(kept).toMatchObject({ id, reporter: { id: ann.id }, reported: { id: pest.id }, room, messageId: said[1].id });
  expect(textsOf(kept.chat)).toEqual(['hello', 'turnip', 'stop']);
  const resolve = () => staff.adminReports.resolve({ id, status: 'upheld', reason: 'Muted' });
  await resolve();
  await expect(resolve()).rejects.toMatchObject({ code: 'already-resolved' });
  const audited = async () =>
    (await kit.jobs.queue('accounts').getWaiting())
      .filter(({ name }) => name === 'audit.recorded')
      .map(({ data }) => data.data.action)
      .sort();
  await expect.poll(audited).toEqual(['chat.remove', 'report.uphold']);
});

test('a report after a block has what the accused last said where the two met, and no chat of others', async () => {
  const [ann, pest, friend] = await club.players(3);
  const { client: staff } = await club.player({ role: 'moderator' });
  const { id } = await club.startDuel(ann, pest);
  await say(pest, 'in the match', `match:${id}`);
  await club.settle(id, [1, 2]);
  const table = await ann.client.tables.create({
    name: 'Hers',
    game: 'trio',
    seats: [{ type: 'me' }, { type: 'open' }],
  });
  await say(pest, 'at the table', `table:${table.id}`);
  await ann.client.tables.close({ id: table.id });
  await say(pest, 'to a friend', `match:${(await club.startDuel(pest, friend)).id}`);
  await say(pest, 'in the lobby');
  await ann.client.ignored.set({ userId: pest.id, level: 'blocked' });
  const chatter = { room, authorId: friend.id, kind: 'phrase', text: 'hello', aside: false };
  await club.db.chatMessage.createMany({ data: Array(40).fill(chatter) });
  await say(pest, 'sweetness, much later');

  await ann.client.reports.create({ userId: pest.id, category: 'abuse' });
  const [{ chat }] = (await staff.adminReports.list({ userId: pest.id })).reports;
  expect(textsOf(chat)).toEqual(['in the match', 'at the table', 'in the lobby']);
  expect(chat.slice(0, 3).map((line) => line.room)).toEqual([`match:${id}`, `table:${table.id}`, room]);

  // The archive keeps the match for as long as a report on it is open.
  const addresses = { ...kit.config, LUDOTECA_MATCHMAKING_URL: club.copies[0].url };
  const reported = async () => (await callService(addresses, internal.reportedMatches, {})).matchIds;
  const report = await ann.client.reports.create({ userId: pest.id, category: 'cheating', room: `match:${id}` });
  expect(await reported()).toContain(id);
  await staff.adminReports.resolve({ id: report.id, status: 'dismissed', reason: 'Fair play' });
  expect(await reported()).not.toContain(id);
});

test('a player can download their data, and is forgotten when deleted, but for an open report until it is resolved', async () => {
  const [gone, ben] = await club.players(2);
  const message = await say(gone, 'my secret');
  await say(ben, 'his own');
  await gone.client.ignored.set({ userId: ben.id, level: 'muted' });
  await ben.client.ignored.set({ userId: gone.id, level: 'blocked' });
  await gone.client.reports.create({ userId: ben.id, category: 'spam', note: 'my note', room });
  const { id } = await ben.client.reports.create({ userId: gone.id, category: 'spam', messageId: message.id });
  await gone.client.queue.join({ game: 'dots', mode: 'dash' });
  await gone.client.tables.create({ name: 'Mine', game: 'trio', seats: [{ type: 'me' }, { type: 'open' }] });
  const addresses = { ...kit.config, LUDOTECA_MATCHMAKING_URL: club.copies[0].url };
  expect(await callService(addresses, internal.lobbyData, { userId: gone.id })).toMatchObject({
    chat: [{ text: 'my secret' }],
    ignored: [{ otherId: ben.id }],
    reports: [{ note: 'my note' }],
  });

  await club.deleteUser(gone);
  await expect.poll(() => club.db.report.count({ where: { reporterId: gone.id } })).toBe(0);
  const { client: staff } = await club.player({ role: 'moderator' });
  const [kept] = (await staff.adminReports.list({ userId: gone.id })).reports;
  expect(kept).toMatchObject({ id, status: 'open', reported: { name: gone.name }, reportedDeleted: true });
  expect(textsOf(kept.chat)).toEqual(['my secret', 'his own']);
  await staff.adminReports.resolve({ id, status: 'upheld', reason: 'Told the school' });
  const everything = async () => {
    const tables = ['chatMessage', 'ignore', 'report', 'reportLine'].map((name) => club.db[name].findMany());
    const hashes = [keys.tickets, keys.tables, keys.tableOfUser, keys.ignores].map((key) => kit.redis.hgetall(key));
    return JSON.stringify(await Promise.all([...tables, ...hashes]), (_, value) =>
      typeof value === 'bigint' ? 0 : value,
    );
  };
  await expect.poll(everything).not.toMatch(new RegExp(`${gone.id}|my secret|my note`));
  expect(await everything()).toContain('his own');
});
