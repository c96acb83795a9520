import { randomUUID } from 'node:crypto';
import { loadGame } from '@ludoteca/catalog';
import { internal } from '@ludoteca/protocol';
import { callService } from '@ludoteca/service-kit';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { TestAccounts, verdict } from '../testing';
import { payMatch, voidMatch } from './ledger';
import { buy } from './shop';

let club: TestAccounts;
let game;
beforeAll(async () => {
  club = await TestAccounts.start();
  const goods = [
    { id: 'speed', prices: [10, 20, 40] },
    { id: 'hull', prices: [25] },
  ];
  game = { ...(await loadGame('dots')), goods };
});
afterAll(() => club.stop());

const matchPaying = (points, ...players) => ({
  matchId: randomUUID(),
  game: 'dots',
  payouts: players.map(({ id }) => ({ userId: id, points })),
});

async function guestWith(points) {
  const player = await club.guest();
  await payMatch(club.db, matchPaying(points, player));
  return player;
}

test('a match pays once, however often and in whatever order its players are named', async () => {
  const [one, other] = [await club.guest(), await club.guest()];
  const match = matchPaying(10, one, other, { id: 'someone deleted' });
  const reversed = { ...match, payouts: match.payouts.toReversed() };
  await Promise.all(
    [match, reversed, match, reversed, matchPaying(5, other, one)].map((each) => payMatch(club.db, each)),
  );
  for (const { client } of [one, other]) expect(await client.points.get()).toEqual({ spendable: 15, lifetime: 15 });
});

test('voiding takes points back once, as far as zero', async () => {
  const player = await club.guest();
  const match = matchPaying(30, player);
  await payMatch(club.db, match);
  await buy(club.db, player.id, game, { hull: 1 });
  await club.kit.jobs.publish('match.voided', match);
  await expect.poll(() => player.client.points.get()).toEqual({ spendable: 0, lifetime: 0 });
  await payMatch(club.db, matchPaying(7, player));
  await voidMatch(club.db, match);

  const first = await player.client.points.ledger({ limit: 3 });
  const rest = await player.client.points.ledger({ cursor: first.nextCursor });
  const lines = [...first.entries, ...rest.entries].map(
    ({ kind, amount, balance }) => `${kind} ${amount} = ${balance}`,
  );
  expect(lines).toEqual(['match 7 = 7', 'void -5 = 0', 'purchase -25 = 5', 'match 30 = 30']);
});

test('a match that is voided before it is paid never pays', async () => {
  const player = await guestWith(4);
  const match = matchPaying(30, player);
  await voidMatch(club.db, match);
  await payMatch(club.db, match);
  expect(await player.client.points.get()).toEqual({ spendable: 4, lifetime: 4 });
});

test('a basket is bought whole or not at all, and only once', async () => {
  const player = await guestWith(60);
  expect(await verdict(buy(club.db, player.id, game, { hull: 1, speed: 3 }))).toBe('409 not-enough-points');
  expect(await verdict(buy(club.db, player.id, game, { speed: 1, hull: 2 }))).toBe('400 no-such-good');
  expect(await verdict(player.client.shop.buy({ game: 'dots', basket: { constructor: 1 } }))).toMatch(/^400/);
  expect(await verdict(player.client.shop.get({ game: 'ludo' }))).toBe('404 not-found');
  await Promise.all([1, 2].map(() => buy(club.db, player.id, game, { hull: 1, speed: 2 })));
  expect((await buy(club.db, player.id, game, { speed: 1 })).points).toEqual({ spendable: 5, lifetime: 60 });

  await player.client.saves.put({ game: 'dots', slot: 'loadout', data: { paint: 'red' } });
  const holdings = await callService(club.addresses, internal.holdings, { userId: player.id, game: 'dots' });
  expect(holdings).toEqual({ goods: { hull: 1, speed: 2 }, save: { paint: 'red' } });
});

test('two tabs cannot spend the same points', async () => {
  const { id } = await guestWith(30);
  const verdicts = await Promise.all(
    [{ hull: 1 }, { speed: 2 }].map((basket) => verdict(buy(club.db, id, game, basket))),
  );
  expect(verdicts.sort()).toEqual(['409 not-enough-points', 'ok']);
});

test('a purchase over HTTP is priced by the catalog, and shows in the shop and the ledger', async () => {
  const [{ id, prices }] = (await loadGame('submarine')).goods;
  const { client } = await guestWith(prices[0] + prices[1] + 1);
  const reach = (level) => client.shop.buy({ game: 'submarine', basket: { [id]: level } });
  const shop = await reach(2);
  expect(shop.points.spendable).toBe(1);
  expect(shop.goods.filter(({ level }) => level > 0)).toEqual([{ id, prices, level: 2 }]);
  expect(await verdict(reach(3))).toBe('409 not-enough-points');
  expect([await reach(2), await client.shop.get({ game: 'submarine' })]).toEqual([shop, shop]);
  expect((await client.points.ledger()).entries).toMatchObject([
    { kind: 'purchase', game: 'submarine', amount: -prices[0] - prices[1], balance: 1 },
    { kind: 'match' },
  ]);
});
