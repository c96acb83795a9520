import { randomUUID } from 'node:crypto';
import { usersOf } from '@ludoteca/engine';
import { applyChange, switchesSchema } from '@ludoteca/protocol';
import { pairRound, readTrf } from '@ludoteca/swiss';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { TestClub } from '../testing/club';

let club;
let staff;

beforeAll(async () => {
  club = await TestClub.start({
    LUDOTECA_TOURNAMENT_BREAK_SECONDS: '0',
    LUDOTECA_TOURNAMENT_NO_SHOW_SECONDS: '1',
    LUDOTECA_ABSENCE_SECONDS: '3600',
  });
  staff = (await club.player({ role: 'moderator' })).client;
});
afterEach(() => club.closeSockets());
afterAll(() => club.stop());

const TERMS = { name: 'Cup', game: 'trio', mode: 'duel', format: 'knockout' };
const ARENA = { format: 'arena', minutes: 45 };
const read = (id) => staff.tournaments.get({ id });
const refusal = (call) =>
  call.then(
    () => 'accepted',
    ({ code }) => code,
  );
const download = async (client, id, file) => (await client.tournaments.download({ id, file })).text();

const arrive = (players) => Promise.all(players.map(({ client }) => client.queue.status()));

/** The players are seeded in the order given. */
async function start(players, fields) {
  const { id } = await staff.adminTournaments.create({ ...TERMS, ...fields });
  await arrive(players);
  for (const { id: userId } of players) await staff.adminTournaments.enterPlayer({ id, userId });
  await staff.adminTournaments.start({ id });
  return id;
}

async function nthMatch(player, number) {
  await expect.poll(() => club.matchesOf(player).length).toBe(number);
  return club.matchesOf(player).at(-1);
}

const win = (match, winner) =>
  club.settle(
    match.id,
    usersOf(match).map((id) => (id === winner.id ? 1 : 2)),
  );

async function classOf(size) {
  const id = randomUUID();
  const settings = { meet: 'class', talk: 'phrases', playStopped: false, notices: false };
  const member = (role) => ({ groups: [{ id, kind: 'class', role }] });
  const teacher = await club.player(member('leader'));
  const pupils = [];
  for (let at = 0; at < size; at++)
    pupils.push(await club.player({ ...member('member'), pupil: { ...settings, realName: `=Núria ${at}` } }));
  const members = [teacher, ...pupils].map((user) => ({ userId: user.id, role: user.groups[0].role }));
  const facts = { kind: 'class', name: '5B', description: '', createdAt: new Date().toISOString(), archivedAt: null };
  club.neighbours.groups.set(id, { id, ...facts, settings, members, memberCount: members.length });
  return { groupId: id, teacher, pupils };
}

test('a teacher runs a Swiss for her class, with a latecomer, a correction and a restart', async () => {
  const [{ groupId, teacher, pupils }, other] = [await classOf(4), await classOf(1)];
  const desk = teacher.client.adminTournaments;
  const swiss = { ...TERMS, format: 'swiss', rounds: 2 };
  expect(await refusal(desk.create(swiss))).toBe('forbidden');
  expect(await refusal(desk.create({ ...swiss, groupId: other.groupId }))).toBe('forbidden');
  const { id } = await desk.create({ ...swiss, groupId });
  await desk.enterGroup({ id, groupId });
  const late = pupils[3];
  await desk.withdrawPlayer({ id, userId: late.id });

  const stranger = other.teacher.client;
  const intrusions = [
    stranger.tournaments.get({ id }),
    stranger.adminTournaments.start({ id }),
    download(stranger, id, 'standings.csv'),
  ];
  expect(await Promise.all(intrusions.map(refusal))).toEqual(Array(3).fill('not-found'));
  expect((await stranger.tournaments.list()).tournaments.map((one) => one.id)).not.toContain(id);
  expect(await refusal(pupils[0].client.adminTournaments.start({ id }))).toBe('forbidden');
  expect(await refusal(staff.adminTournaments.enterPlayer({ id, userId: other.pupils[0].id }))).toBe('not-in-group');

  await arrive(pupils);
  await desk.start({ id });
  const match = await nthMatch(pupils[0], 1);
  await late.client.tournaments.enter({ id });
  expect(await refusal(late.client.tournaments.changeEntry({ id, byes: [2] }))).toBe('bye-refused');
  await desk.setPaused({ id, paused: true });
  await club.restart(() => win(match, pupils[0]));
  await expect.poll(async () => (await read(id)).pairings[0].result?.winner).toBe(1);
  expect(await refusal(desk.setResult({ id, number: '1', winner: 2 }))).toBe('reason-needed');
  await desk.setResult({ id, number: '1', winner: 2, reason: 'They swapped laptops' });
  const foreseen = pairRound(readTrf(await download(teacher.client, id, 'report.trf')));
  await desk.setPaused({ id, paused: false });
  expect((await read(id)).pairings.slice(2).map(({ seeds }) => seeds)).toEqual(foreseen.pairs);

  await win(await nthMatch(pupils[1], 2), pupils[1]);
  await expect.poll(async () => (await late.client.tournaments.own()).tournaments[0].next.status).toBe('playing');
  await win(await nthMatch(late, 1), late);
  await expect.poll(() => read(id)).toMatchObject({ ending: 'played-out', winners: [{ id: pupils[1].id }] });
  expect((await download(teacher.client, id, 'standings.csv')).split('\r\n')[1]).toMatch(/^1,"'=Núria 1",2,2,/);
  expect(await download(late.client, id, 'pairings.csv')).toContain(pupils[1].name);
  expect(await download(late.client, id, 'pairings.csv')).not.toContain('Núria 1');
});

test('an arena pairs again at once, and its watchers follow it by its changes alone', async () => {
  const [ann, ben, cat] = await club.players(3);
  const id = await start([ann, ben], { ...ARENA, mode: 'party', seats: 2 });
  const first = await nthMatch(ann, 1);
  await expect.poll(async () => (await read(id)).pairings[0].status).toBe('playing');
  const { lobby } = await club.visit(ann);
  const heard = [];
  lobby.watch(`tournament:${id}`, ({ items = [] }) => heard.push(...items));
  await expect.poll(() => heard.length).toBe(1);
  const before = await read(id);

  await cat.client.tournaments.enter({ id });
  await ben.client.tournaments.changeEntry({ id, paused: true });
  await win(first, ann);
  await club.settle((await nthMatch(cat, 1)).id, [1, 1], undefined, 4);
  const unfinished = await nthMatch(cat, 2);
  await staff.adminTournaments.setLength({ id, minutes: 50 });
  expect(Date.parse((await read(id)).endsAt) - Date.parse(before.endsAt)).toBe(5 * 60_000);
  await staff.adminTournaments.finish({ id });
  await win(unfinished, cat);

  const after = await read(id);
  expect(after).toMatchObject({ status: 'finished', ending: 'organiser', winners: [{ id: ann.id }] });
  expect(after.entrants.map(({ scores }) => scores)).toEqual([[2, 0], [0], [0]]);
  const changes = () => heard.flatMap(({ change }) => change ?? []).sort((a, b) => a.revision - b.revision);
  await expect.poll(() => changes().length).toBeGreaterThanOrEqual(after.revision - before.revision);
  expect(
    changes()
      .slice(0, after.revision - before.revision)
      .reduce(applyChange, before),
  ).toEqual(after);
  expect(changes()[0]).toMatchObject({ entrants: [{ player: { id: cat.id } }], pairings: [] });
});

test('a voided final has no champion, and neither a removal nor a ban for good leaves a title', async () => {
  const [ann, ben] = await club.players(2);
  const id = await start([ann, ben]);
  const final = await nthMatch(ann, 1);
  await win(final, ann);
  const winners = async () => {
    const listed = (await staff.tournaments.list()).tournaments.find((one) => one.id === id);
    return [listed, await read(id)].flatMap((one) => one.winners.map((winner) => winner.id));
  };
  await expect.poll(winners).toEqual([ann.id, ann.id]);
  await staff.adminTournaments.removePlayer({ id, userId: ann.id, reason: 'Used an engine' });
  expect(await winners()).toEqual([]);
  await staff.adminTournaments.enterPlayer({ id, userId: ann.id });
  expect(await winners()).toEqual([ann.id, ann.id]);
  await club.announce(ann, { revision: 5, ban: { until: null } });
  await expect.poll(winners).toEqual([]);
  await club.announce(ann, { revision: 6 });
  await expect.poll(winners).toEqual([ann.id, ann.id]);
  await club.neighbours.kit.jobs.publish('match.voided', { matchId: final.id, game: 'trio', payouts: [] });
  await expect.poll(winners).toEqual([]);
});

test('a pairing waits for a player who is busy in another tournament, and an arena then lets them go', async () => {
  const [ann, ben, cat] = await club.players(3);
  const chess = { game: 'chess', mode: 'blitz' };
  const arena = await start([ann, ben], { ...chess, ...ARENA });
  const first = await nthMatch(ann, 1);
  const cup = await start([ann, cat], chess);
  await expect.poll(async () => (await read(cup)).pairings[0]).toMatchObject({ status: 'due', forfeitAt: null });
  await win(first, ann);
  expect((await nthMatch(ann, 2)).origin.id).toBe(cup);
  await staff.adminTournaments.finish({ id: arena });
});

test('a night over the board needs no accounts and opens no matches', async () => {
  const desk = staff.adminTournaments;
  const { id } = await desk.create({ ...TERMS, format: 'round-robin', overTheBoard: true });
  for (const [at, name] of ['Anna', 'Biel', 'Carla'].entries()) await desk.enterWalkIn({ id, name, rating: 2000 - at });
  expect(await refusal(desk.enterWalkIn({ id, name: 'Anna' }))).toBe('already-entered');
  await desk.start({ id });
  expect(await refusal(desk.setResult({ id, number: '1', winner: 2, seeds: [1, 2] }))).toBe('pairing-changed');
  for (const { number, seeds } of (await read(id)).pairings) {
    expect((await read(id)).pairings[number - 1].status).toBe('playing');
    await desk.setResult({ id, number: String(number), winner: Math.max(...seeds), seeds });
  }
  expect(await read(id)).toMatchObject({ status: 'finished', winners: [{ name: 'Carla' }] });
  expect(club.headers.filter(({ origin }) => origin.id === id)).toEqual([]);
});

test('a league over days opens its matches with nobody there, and any options reach the match', async () => {
  const [ann, ben] = await club.players(2);
  const terms = { game: 'chess', mode: 'blitz', format: 'round-robin', options: { clock: null } };
  expect(await refusal(staff.adminTournaments.create({ ...TERMS, ...terms, rated: true }))).toBe('not-ratable');
  const { id } = await staff.adminTournaments.create({ ...TERMS, ...terms, daysPerTurn: 3 });
  for (const { id: userId } of [ann, ben]) await staff.adminTournaments.enterPlayer({ id, userId });
  await staff.adminTournaments.start({ id });
  expect(await nthMatch(ann, 1)).toMatchObject({ mode: null, options: { clock: null }, policy: { pace: 'days' } });
});

test('a weekly tournament opens the next at the same hour, across a change of the clocks', async () => {
  const weekly = { ...ARENA, name: 'Fridays', weekly: true, timeZone: 'Europe/Madrid' };
  const id = await start([], { ...weekly, startsAt: '2099-03-27T17:00:00.000Z' });
  const [next] = (await staff.tournaments.list({ when: 'current' })).tournaments;
  expect(next).toMatchObject({ name: 'Fridays', status: 'sign-up', minutes: 45, startsAt: '2099-04-03T16:00:00.000Z' });
  await staff.adminTournaments.finish({ id });
  expect((await read(id)).winners).toEqual([]);
});

test('a weekly tournament ends with its class', async () => {
  const { groupId } = await classOf(0);
  const weekly = { ...TERMS, ...ARENA, groupId, weekly: true, startsAt: '2099-01-01T10:00:00.000Z' };
  const waiting = async () =>
    (await staff.tournaments.list({ groupId })).tournaments.find(({ status }) => status === 'sign-up');
  await staff.adminTournaments.start(await staff.adminTournaments.create(weekly));
  club.neighbours.groups.get(groupId).archivedAt = new Date().toISOString();
  await staff.adminTournaments.start({ id: (await waiting()).id });
  expect(await waiting()).toBeUndefined();
});

/** With a founder, and a member for each of the cards' fields given. */
async function teamOf(...cards) {
  const groupId = randomUUID();
  const join = (role, { groups = [], ...fields } = {}) =>
    club.player({ ...fields, groups: [{ id: groupId, kind: 'team', role }, ...groups] });
  const founder = await join('leader');
  const players = await Promise.all(cards.map((fields) => join('member', fields)));
  const members = [founder, ...players].map((user) => ({ userId: user.id, role: user.groups[0].role }));
  const facts = { kind: 'team', name: 'Rooks', description: '', createdAt: new Date().toISOString(), archivedAt: null };
  club.neighbours.groups.set(groupId, { id: groupId, ...facts, settings: null, members, memberCount: members.length });
  return { groupId, founder, players, join, desk: founder.client.adminTournaments };
}

test('a team’s leader puts nobody into online matches, even by undoing a removal', async () => {
  const { groupId, players, desk } = await teamOf({});
  const [{ id: userId, client }] = players;
  const { id } = await desk.create({ ...TERMS, ...ARENA, groupId, rated: true });
  expect(await refusal(desk.enterPlayer({ id, userId }))).toBe('own-entry-only');
  expect(await refusal(desk.enterGroup({ id, groupId }))).toBe('own-entry-only');
  await client.tournaments.enter({ id });
  await desk.start({ id });
  await client.tournaments.changeEntry({ id, paused: true });
  expect(await refusal(desk.changeEntry({ id, userId, paused: false }))).toBe('own-entry-only');
  await client.tournaments.withdraw({ id });
  expect(await refusal(desk.enterPlayer({ id, userId }))).toBe('own-entry-only');
  await desk.removePlayer({ id, userId, reason: 'Rude' });
  await desk.enterPlayer({ id, userId });
  expect((await read(id)).entrants).toMatchObject([{ withdrawn: true, disqualified: false }]);
  await desk.finish({ id });
});

test('neither the banned nor a pupil kept to their class get into a team’s tournament', async () => {
  const [{ pupil, groups }] = (await classOf(1)).pupils;
  const { groupId, players, desk } = await teamOf({}, { bannedUntil: Date.now() + 3_600_000 }, { pupil, groups });
  const [member, banned, sheltered] = players;
  const { id } = await desk.create({ ...TERMS, groupId, overTheBoard: true });
  expect(await refusal(sheltered.client.tournaments.enter({ id }))).toBe('class-only');
  expect(await refusal(desk.enterPlayer({ id, userId: sheltered.id }))).toBe('not-found');
  expect(await refusal(staff.adminTournaments.enterPlayer({ id, userId: sheltered.id }))).toBe('cannot-meet');
  expect(await refusal(staff.adminTournaments.enterPlayer({ id, userId: banned.id }))).toBe('player-banned');
  await desk.enterGroup({ id, groupId });
  expect((await read(id)).entrants.map(({ player }) => player.id)).toEqual([member.id]);
});

test('a leader’s names for a tournament and a walk-in obey mutes and the word filter', async () => {
  const { groupId, join, desk } = await teamOf();
  const muted = (await join('leader', { mutedUntil: Date.now() + 3_600_000 })).client.adminTournaments;
  const terms = { ...TERMS, groupId, overTheBoard: true };
  const { id } = await desk.create(terms);
  await club.neighbours.kit.switches.put(switchesSchema.parse({ filteredWords: ['turnip'] }));
  await expect.poll(async () => (await club.copies[0].kit.switches.get()).filteredWords).toEqual(['turnip']);
  expect(await refusal(desk.create({ ...terms, name: 'Turnip cup' }))).toBe('filtered-word');
  expect(await refusal(desk.enterWalkIn({ id, name: 'Turnip' }))).toBe('filtered-word');
  expect(await refusal(muted.create(terms))).toBe('muted');
  expect(await refusal(muted.enterWalkIn({ id, name: 'Anna' }))).toBe('muted');
});

test('undoing a removal leaves a player as they were: playing on, or withdrawn', async () => {
  const players = await club.players(4);
  const id = await start(players, { format: 'round-robin', overTheBoard: true });
  const entryOf = async (userId) => (await read(id)).entrants.find(({ player }) => player.id === userId);
  await players[1].client.tournaments.withdraw({ id });
  for (const [at, withdrawn] of [false, true].entries()) {
    const userId = players[at].id;
    await staff.adminTournaments.removePlayer({ id, userId, reason: 'A mistake' });
    expect(await entryOf(userId)).toMatchObject({ withdrawn: true, disqualified: true });
    await staff.adminTournaments.enterPlayer({ id, userId });
    expect(await entryOf(userId)).toMatchObject({ withdrawn, disqualified: false });
  }
});

test('over the board, a pairing is sent to the lowest board that is free', async () => {
  const id = await start(await club.players(4), { format: 'knockout', overTheBoard: true, thirdPlace: true });
  const called = async () => (await read(id)).pairings.filter(({ status }) => status === 'playing');
  const semiFinals = await called();
  for (const { number, seeds } of semiFinals)
    await staff.adminTournaments.setResult({ id, number: String(number), winner: seeds[0] });
  const finals = await called();
  expect([...semiFinals, ...finals].map(({ board }) => board).join()).toBe('1,2,1,2');
  expect(finals.map(({ number }) => number).sort()).toEqual([3, 4]);
});
