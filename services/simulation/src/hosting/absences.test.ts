import { encodeInput } from '@ludoteca/engine';
import { matchKeys } from '@ludoteca/match-store/keys';
import { PASSIVE_HEADER } from '@ludoteca/protocol';
import { SIGN_IN_COOKIE } from '@ludoteca/service-kit';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { patiently, Rig } from '../testing';

const ROLL = { type: 'roll' };
let rig;

beforeAll(async () => {
  rig = await Rig.start({ LUDOTECA_GRACE_SECONDS: '3', LUDOTECA_START_SECONDS: '5', LUDOTECA_IDLE_SECONDS: '1' });
});
afterAll(() => rig.stop());

async function underWay(count, options) {
  const players = await rig.players(count);
  const id = await rig.request('trio', players, options);
  const seats = await Promise.all(players.map((player) => rig.join(player, id)));
  await seats[0].act(ROLL);
  return { id, players, seats };
}

const ended = (connection) => connection.until(({ status }) => status !== 'active');
const isParked = async (id) => (await rig.kit.redis.zscore(matchKeys.parked, id)) !== null;

async function playOut(connection) {
  for (;;) {
    const { status, view } = await connection.until(
      ({ status, toAct, seat }) => status !== 'active' || toAct.includes(seat),
    );
    if (status !== 'active') return connection.state.match;
    await connection.act(view.die === null ? ROLL : { type: 'play', card: view.hand[0] });
  }
}

test.concurrent('of two, the one who stays away loses after a visible grace period', async () => {
  const { seats } = await underWay(2);
  seats[1].close();
  const { away } = await seats[0].until(({ away }) => away.length > 0);
  const { outcome, time } = await ended(seats[0]);
  expect(outcome).toEqual({ reason: 'abandoned', ranks: [1, 2], abandoned: [1] });
  expect(away[0].seat).toBe(1);
  expect(time).toBeGreaterThanOrEqual(away[0].until);
});

test.concurrent('a lone real-time match is aborted if its player goes before touching a control, and kept if after', async ({
  expect,
}) => {
  const me = await rig.player();
  async function visit(input) {
    const id = await rig.request('dots', [me], { ticks: 3600 });
    const connection = await rig.join(me, id);
    if (input) {
      connection.socket.send({ type: 'ready' });
      connection.socket.send(encodeInput({ seat: 0, serial: 1, tick: 0, input }));
      await connection.until(({ commands }) => commands.includes('leave'));
    }
    connection.close();
    return id;
  }
  const [untouched, begun] = [await visit(0), await visit(1)];
  await expect.poll(() => isParked(begun)).toBe(true);
  await expect.poll(async () => (await me.client.matches.unfinished()).matches).toMatchObject([{ id: begun }]);
  expect(await me.client.matches.get({ id: untouched })).toMatchObject({ status: 'aborted', abortReason: 'no-show' });
});

// The imported `expect` cannot poll once any of the tests beside it has ended.
test.concurrent('any request with a token counts as being there', async ({ expect }) => {
  const { players, seats } = await underWay(2);
  seats[1].close();
  const leftAt = seats[0].now();
  await expect
    .poll(async () => (await players[1].client.games.list()) && seats[0].now() - leftAt)
    .toBeGreaterThan(5000);
  expect(seats[0].state.match.status).toBe('active');
});

test.concurrent('a browser that polls from another page has left the match', async ({ expect }) => {
  const { players, seats } = await underWay(2);
  seats[1].close();
  const headers = { cookie: `${SIGN_IN_COOKIE}=${players[1].token}` };
  const poll = async () => (await fetch(`${rig.node.url}/api/v1/me/matches`, { headers })).status;
  await expect.poll(async () => [await poll(), seats[0].state.match.outcome?.abandoned]).toEqual([200, [1]]);
});

test.concurrent('passive requests do not count as being there, even those about the match', async ({ expect }) => {
  const { id, players, seats } = await underWay(2);
  seats[1].close();
  const look = () => players[1].client.transport.fetch('GET', `/matches/${id}`, { headers: { [PASSIVE_HEADER]: '1' } });
  await expect.poll(async () => (await (await look()).json()).outcome).toMatchObject({ abandoned: [1] });
});

test.concurrent('of three, a bot takes over, and whoever does not come back ranks last', async () => {
  const { seats } = await underWay(3);
  seats[2].close();
  const [{ outcome, standIns }] = await Promise.all([playOut(seats[0]), playOut(seats[1])]);
  expect([standIns[2], outcome.ranks[2], outcome.abandoned]).toEqual(['highest', 3, [2]]);
});

test.concurrent('a seat taken back counts as if never left', async () => {
  const { seats } = await underWay(3);
  await seats[2].command('leave');
  await expect(seats[2].act(ROLL)).rejects.toMatchObject({ reason: 'taken-over' });
  await seats[2].command('reclaim');
  const [{ outcome }] = await Promise.all(seats.map(playOut));
  expect(outcome).toEqual({ reason: 'cards-played', ranks: expect.any(Array) });
});

test.concurrent.each([
  ['one player never comes', 1],
  ['both come and neither moves', 2],
])('a match is aborted when %s', async (_, coming) => {
  const players = await rig.players(2);
  const id = await rig.request('trio', players);
  const [own] = await Promise.all(players.slice(0, coming).map((player) => rig.join(player, id)));
  expect(await ended(own)).toMatchObject({ status: 'aborted', abortReason: 'no-show' });
});

test.concurrent.for([
  ['untimed', { turnMs: null }, []],
  ['paused', {}, ['pause']],
])(
  'a match that is %s leaves memory when idle, and loads again on demand',
  async ([, options, commands], { expect }) => {
    const { id, players, seats } = await underWay(2, options);
    for (const seat of seats) {
      for (const command of commands) await seat.command(command);
      seat.close();
    }
    await expect.poll(() => isParked(id)).toBe(true);
    expect(await patiently(() => players[0].client.matches.get({ id }))).toMatchObject({
      status: 'active',
      view: { die: expect.any(Number) },
    });
  },
);

test('a one-person match waits too, until it expires', async () => {
  const me = await rig.player();
  const { id } = await me.client.matches.create({
    game: 'trio',
    seats: [{ type: 'me' }, { type: 'bot', bot: 'highest' }],
  });
  await expect.poll(() => isParked(id)).toBe(true);
  await rig.kit.redis.zadd(matchKeys.parked, Date.now() - 31 * 24 * 60 * 60 * 1000, id);
  await rig.redeploy();
  await expect.poll(() => rig.finished.get(id)?.abortReason).toBe('expired');
});
