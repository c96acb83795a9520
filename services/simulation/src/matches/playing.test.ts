import { once } from 'node:events';
import { loadGame } from '@ludoteca/catalog';
import { createClient } from '@ludoteca/client';
import { verifyReplay } from '@ludoteca/engine';
import { matchKeys } from '@ludoteca/match-store/keys';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import WebSocket from 'ws';
import { patiently, Rig } from '../testing';

const ROLL = { type: 'roll' };
let rig;

beforeAll(async () => {
  rig = await Rig.start({ LUDOTECA_BOT_BUDGET_MS: '100' });
});
afterAll(() => rig.stop());

const get = (player, id, seat) => patiently(() => player.client.matches.get({ id, seat }));

async function playTurn(connection) {
  await connection.until(({ toAct, seat }) => toAct.includes(seat));
  await connection.act(ROLL);
  await connection.act({ type: 'play', card: connection.state.match.view.hand[0] });
}

async function finishedMatch() {
  const players = await rig.players(2);
  const id = await rig.request('trio', players, { cards: 1 });
  for (const player of players) {
    await rig.act(player, id, ROLL, { id: 'first' });
    await rig.act(player, id, { type: 'play', card: (await get(player, id)).view.hand[0] });
  }
  return { id, players };
}

describe('a turn match', () => {
  test('is played over sockets, each seat seeing only its own hand, and its replay verifies', async () => {
    const [spectator, ...players] = await rig.players(4);
    const id = await rig.request('trio', players, { cards: 2 });
    const watching = await rig.join(spectator, id);
    const events = [];
    watching.events.listen((batch) => events.push(...batch));
    const seats = await Promise.all(players.map((player) => rig.join(player, id)));
    expect(seats.map(({ state }) => [state.match.seat, state.match.view.hand.length])).toEqual([
      [0, 2],
      [1, 2],
      [2, 2],
    ]);
    expect(watching.state.match).toMatchObject({ seat: null, commands: [], view: { hand: null } });
    await expect(spectator.client.matches.replay({ id })).rejects.toMatchObject({ status: 409 });

    for (const seat of [...seats, ...seats]) await playTurn(seat);

    const { outcome, seq } = await watching.until(({ status }) => status === 'finished');
    expect(events).toHaveLength(12);
    const replay = await spectator.client.matches.replay({ id });
    expect([replay.outcome, replay.entries.length]).toEqual([outcome, seq]);
    const trio = await loadGame('trio');
    await verifyReplay(trio, replay);
    // On a busy machine the log may open with `resumed`.
    const entries = replay.entries.slice(replay.entries.findIndex(({ type }) => type === 'action') + 1);
    await expect(verifyReplay(trio, { ...replay, entries })).rejects.toThrow('Entry 1');
    await expect.poll(() => rig.finished.get(id)?.achievements).toHaveLength(3);
    expect((await players[0].client.matches.unfinished()).matches).toEqual([]);
  });

  test('refuses what is wrong, and changes nothing', async () => {
    const [first, second, stranger] = await rig.players(3);
    const id = await rig.request('trio', [first, second]);
    const refusals = [
      [second, ROLL, {}, { status: 409, reason: 'not-your-turn' }],
      [first, { type: 'play', card: 1 }, {}, { status: 422, reason: 'roll-first' }],
      [first, { type: 'fly' }, {}, { status: 422, reason: 'invalid-action' }],
      [first, ROLL, { turn: 4 }, { status: 409, code: 'stale-turn' }],
      [first, ROLL, { id: 'x'.repeat(65) }, { status: 400 }],
      [second, ROLL, { seat: 0 }, { status: 403 }],
      [stranger, ROLL, {}, { status: 403 }],
    ];
    for (const [player, action, more, problem] of refusals)
      await expect(rig.act(player, id, action, more)).rejects.toMatchObject(problem);
    await expect(get(stranger, id, 0)).rejects.toMatchObject({ status: 403 });
    await expect((await rig.join(stranger, id)).act(ROLL, { seat: 0 })).rejects.toMatchObject({ status: 403 });
    const own = await rig.join(first, id);
    await expect(own.act({ type: 'x'.repeat(20_000) })).rejects.toMatchObject({ status: 413 });
    await expect(own.act({ type: 'roll\0' })).rejects.toMatchObject({ code: 'bad-character' });
    await expect(get(first, 'no-such-match')).rejects.toMatchObject({ status: 404 });
    await expect(rig.join(first, 'no-such-match')).rejects.toMatchObject({ status: 404 });
    expect((await get(first, id)).seq).toBe(0);
  });

  test('has stored an action by the time anyone hears of it', async () => {
    const [first, second] = await rig.players(2);
    const id = await rig.request('trio', [first, second]);
    const [own, other] = [await rig.join(first, id), await rig.join(second, id)];
    // Redis now takes reads, but holds every write.
    await rig.kit.redis.client('PAUSE', 10_000, 'WRITE');
    let isAcknowledged = false;
    const acting = own.act(ROLL).then(() => (isAcknowledged = true));
    const pingedAt = performance.now();
    own.socket.send({ type: 'ping', t: 0 });
    await expect.poll(() => own.socket.heardAt).toBeGreaterThan(pingedAt);
    expect([isAcknowledged, other.state.match.seq]).toEqual([false, 0]);
    await rig.kit.redis.client('UNPAUSE');
    await acting;
    expect((await rig.kit.matches.log(id)).entries).toContainEqual(expect.objectContaining({ action: ROLL }));
  });

  test('answers each of two actions sent at once, in order', async () => {
    const [first, second] = await rig.players(2);
    const id = await rig.request('trio', [first, second]);
    const own = await rig.join(first, id);
    const replies = await Promise.allSettled([own.act(ROLL), own.act(ROLL)]);
    expect(replies).toMatchObject([{ value: 1 }, { reason: { reason: 'already-rolled' } }]);
  });

  test('gives a repeated action the same reply, after a redeploy and from the archive too', async () => {
    const { id, players } = await finishedMatch();
    const repeat = () => Promise.all(players.map((player) => rig.act(player, id, ROLL, { id: 'first' })));
    expect(await repeat()).toEqual([1, 3]);
    await expect.poll(() => rig.finished.has(id)).toBe(true);
    const { log, endedAt } = rig.finished.get(id);
    await rig.kit.jobs.publish('match.settled', { match: log.header, endedAt, results: [], payouts: [] });
    await expect.poll(() => rig.kit.matches.log(id)).toBeNull();
    await rig.redeploy();
    expect(await repeat()).toEqual([1, 3]);
    await expect(rig.act(players[0], id, { type: 'play', card: 1 }, { id: 'first' })).rejects.toMatchObject({
      status: 409,
      code: 'id-reused',
    });
    await expect(rig.act(players[0], id, ROLL)).rejects.toMatchObject({ status: 409, reason: 'match-over' });
    expect(await get(players[1], id)).toMatchObject({ status: 'finished', seq: 4, seat: 1 });
  });

  test('is announced again until it is settled, and keeps its log during a backup', async () => {
    const { id } = await finishedMatch();
    await expect.poll(() => rig.finished.has(id)).toBe(true);
    const { log, endedAt } = rig.finished.get(id);
    await rig.kit.redis.set(matchKeys.deletionHold, 1);
    await rig.kit.jobs.publish('match.settled', { match: log.header, endedAt, results: [], payouts: [] });
    rig.finished.delete(id);
    await expect.poll(() => rig.finished.get(id)?.log).toEqual(log);
    await rig.kit.redis.del(matchKeys.deletionHold);
  });

  test('keeps two tabs in step, and outlives the older one’s close', async () => {
    const [first, second] = await rig.players(2);
    const id = await rig.request('trio', [first, second]);
    const [older, newer] = [await rig.join(first, id), await rig.join(first, id)];
    await older.act(ROLL);
    await newer.until(({ seq }) => seq === 1);
    older.close();
    expect(await newer.act({ type: 'play', card: newer.state.match.view.hand[0] })).toBe(2);
  });

  test('sends a returning client the events that it missed', async () => {
    const [first, second] = await rig.players(2);
    const id = await rig.request('trio', [first, second]);
    await playTurn(await rig.join(first, id));
    const socket = new WebSocket(`${rig.node.url}/ws/matches/${id}?since=1`);
    expect(JSON.parse((await once(socket, 'message'))[0])).toMatchObject({
      type: 'sync',
      events: [{ type: 'played' }],
    });
    socket.close();
  });

  test('relays drafts as each viewer may see them, and records the last at a timeout', async () => {
    const [first, second] = await rig.players(2);
    const id = await rig.request('trio', [first, second], { cards: 9, turnMs: 3000 });
    const [own, other] = [await rig.join(first, id), await rig.join(second, id)];
    const card = own.state.match.view.hand.at(-1);
    own.sendDraft({ card });
    await expect.poll(() => other.state.drafts).toEqual({ 0: { card: null } });
    await other.until(({ turn }) => turn > 0);
    expect((await rig.kit.matches.log(id)).entries).toContainEqual(
      expect.objectContaining({ type: 'timeout', note: card }),
    );
  });

  test('pauses only when everyone agrees, stops its clock, and lets anyone end the pause', async () => {
    const players = await rig.players(2);
    const id = await rig.request('trio', players);
    const [own, other] = [await rig.join(players[0], id), await rig.join(players[1], id)];
    await own.command('pause');
    expect(own.state.match).toMatchObject({ paused: false, pauseVotes: [0] });
    await other.command('pause');
    await expect(own.act(ROLL)).rejects.toMatchObject({ status: 409, reason: 'paused' });
    expect((await get(players[0], id)).time).toBe(other.state.match.time);
    await other.command('unpause');
    expect(await own.act(ROLL)).toBe(4);
    await expect(own.command('undo')).rejects.toMatchObject({ code: 'command-unavailable' });
  });

  test('lets nobody fill its log with requests for a pause', async () => {
    const players = await rig.players(2);
    const own = await rig.join(players[0], await rig.request('trio', players));
    for (let asked = 0; asked < 50; asked++) await Promise.all([own.command('pause'), own.command('unpause')]);
    await expect(own.command('pause')).rejects.toMatchObject({ status: 409 });
  });

  test('on one device follows the turn, and undoes turn by turn across a redeploy', async () => {
    const me = await rig.player();
    const { id } = await me.client.matches.create({ game: 'trio', seats: [{ type: 'me' }, { type: 'me' }] });
    const device = await rig.join(me, id);
    const opening = device.state.match.view.hand;
    await playTurn(device);
    expect([device.state.match.seat, (await get(me, id, 0)).seat]).toEqual([1, 0]);
    await expect(rig.act(me, id, ROLL)).rejects.toMatchObject({ code: 'seat-needed' });
    await playTurn(device);
    await rig.redeploy();
    await device.command('undo');
    await device.command('undo');
    expect(device.state.match).toMatchObject({ turn: 4, seat: 0, view: { turn: 0, hand: opening } });
    expect(device.state.match.commands).not.toContain('undo');
    expect(device.state.match.undoCost).toBeUndefined();
  });

  test('against a bot says that an undo will cost its points, and then that it has', async () => {
    const me = await rig.player();
    const seats = [{ type: 'me' }, { type: 'bot', bot: 'highest' }];
    const { id } = await me.client.matches.create({ game: 'trio', seats });
    const device = await rig.join(me, id);
    await device.act(ROLL);
    expect(device.state.match.undoCost).toBe('due');
    await device.command('undo');
    await device.act(ROLL);
    await rig.redeploy();
    expect([device.state.match.undoCost, (await get(me, id)).undoCost]).toEqual(['paid', 'paid']);
  });
});

describe('a fault in a game', () => {
  test.each(['throwing', 'cheating', 'endless'])('by the %s bot is replaced by the default action', async (bot) => {
    const me = await rig.player();
    const { id } = await me.client.matches.create({
      game: 'trio',
      options: { cards: 1, turnMs: null },
      seats: [{ type: 'me' }, { type: 'bot', bot }],
    });
    const own = await rig.join(me, id);
    await playTurn(own);
    // While that bot has a thread to itself, people play on.
    expect((await finishedMatch()).id).toBeDefined();
    expect((await own.until(({ status }) => status !== 'active')).outcome.reason).toBe('cards-played');
  });

  test('on an action refuses only that action', async () => {
    const players = await rig.players(2);
    const id = await rig.request('trio', players, { fault: 'play' });
    await rig.act(players[0], id, ROLL);
    await expect(rig.act(players[0], id, { type: 'play', card: 1 })).rejects.toMatchObject({
      status: 422,
      reason: 'rules-error',
    });
    expect(await get(players[0], id)).toMatchObject({ status: 'active', seq: 1 });
  });

  test.each([
    ['trio', { fault: 'set-up' }, 'rules-error'],
    ['trio', { fault: 'deadline', turnMs: 100 }, 'rules-error'],
    ['dots', { faultAt: 20 }, 'rules-error'],
    ['trio', { cards: 'many' }, 'cannot-start'],
    ['no-such-game', {}, 'cannot-start'],
  ])('in %s with %j aborts that match alone', async (game, options, abortReason) => {
    const players = await rig.players(2);
    const other = await rig.request('trio', players);
    const bot = game === 'dots' ? 'runner' : 'highest';
    const id = await rig.request(game, game === 'dots' ? [bot] : [players[0], bot], options);
    await expect.poll(() => rig.finished.get(id)?.abortReason).toBe(abortReason);
    expect(await get(players[0], id)).toMatchObject({ status: 'aborted', abortReason });
    expect(await rig.act(players[0], other, ROLL)).toBeGreaterThan(0);
  });
});

describe('the service', () => {
  test.each([
    [{ game: 'none', seats: [{ type: 'me' }] }, 'no-such-game'],
    [{ game: 'trio', seats: [{ type: 'me' }] }, 'wrong-seat-count'],
    [{ game: 'trio', seats: [{ type: 'me' }, { type: 'bot', bot: 'constructor' }] }, 'no-such-bot'],
    [{ game: 'trio', options: { cards: 0 }, seats: [{ type: 'me' }, { type: 'me' }] }, 'invalid-options'],
  ])('refuses to create %j', async (body, reason) => {
    await expect((await rig.player()).client.matches.create(body)).rejects.toMatchObject({ status: 422, reason });
  });

  test('lists public matches by page, and one’s own private ones', async () => {
    const [me, other] = await rig.players(2);
    const { id: hidden } = await me.client.matches.create({ game: 'trio', seats: [{ type: 'me' }, { type: 'me' }] });
    const shown = await rig.request('trio', [me, other]);
    const listed = [];
    for (let cursor; cursor !== null; ) {
      const page = await createClient({ url: rig.node.url }).matches.live({ game: 'trio', limit: 2, cursor });
      listed.push(...page.matches.map(({ id }) => id));
      cursor = page.nextCursor;
    }
    expect([listed[0], listed.includes(hidden), new Set(listed).size]).toEqual([shown, false, listed.length]);
    expect((await me.client.matches.unfinished()).matches.map(({ id }) => id)).toEqual([shown, hidden]);
  });

  test('runs a game’s task in a worker, and refuses bad input', async () => {
    const { games } = (await rig.player()).client;
    expect(await games.runTask({ game: 'trio', task: 'sum', input: [1, 2] })).toEqual({ output: { sum: 3 } });
    await expect(games.runTask({ game: 'trio', task: 'sum', input: 'x' })).rejects.toMatchObject({ status: 422 });
    await expect(games.runTask({ game: 'trio', task: 'constructor', input: 1 })).rejects.toMatchObject({ status: 404 });
  });

  test('lets staff abort a match', async () => {
    const id = await rig.request('trio', await rig.players(2));
    const staff = await rig.player({ role: 'moderator' });
    await patiently(() => staff.client.adminMatches.abort({ id, reason: 'Stuck' }));
    expect(await get(staff, id)).toMatchObject({ status: 'aborted', abortReason: 'staff' });
  });

  test('lets one user keep only so many bots-only matches running', async () => {
    const { config } = rig.node.kit;
    const { matches } = (await rig.player()).client;
    const create = () =>
      matches.create({ game: 'dots', options: { ticks: 6000 }, seats: [{ type: 'bot', bot: 'runner' }] });
    config.LUDOTECA_MAX_RUNNING_MATCHES_PER_USER = 1;
    await create();
    await expect(create()).rejects.toMatchObject({ status: 409, code: 'too-many-matches' });
  });

  test('refuses new matches past its capacity, and keeps the running ones', async () => {
    const players = await rig.players(2);
    const id = await rig.request('trio', players);
    await rig.act(players[0], id, ROLL);
    const { config } = rig.node.kit;
    const limit = config.LUDOTECA_MAX_MATCHES_PER_NODE;
    config.LUDOTECA_MAX_MATCHES_PER_NODE = 1;
    const creating = players[0].client.matches.create({ game: 'trio', seats: [{ type: 'me' }, { type: 'me' }] });
    await expect(creating).rejects.toMatchObject({ status: 503, code: 'club-full', retryAfterSeconds: 5 });
    expect((await get(players[0], id)).status).toBe('active');
    const overdue = await rig.request('trio', players, {}, { requestedAt: Date.now() - 60_000 });
    expect(await get(players[0], overdue)).toMatchObject({ status: 'aborted', abortReason: 'cannot-start' });
    config.LUDOTECA_MAX_MATCHES_PER_NODE = limit;
  });
});
