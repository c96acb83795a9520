import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { TestClub } from '../testing/club';

const DUEL = { game: 'trio', mode: 'duel' };

let club;

beforeAll(async () => {
  club = await TestClub.start();
});
afterEach(() => club.closeSockets());
afterAll(() => club.stop());

const ways = {
  async queue(players) {
    for (const { client } of players) await client.queue.join(DUEL);
  },
  challenge: ([ann, ben]) => club.startDuel(ann, ben),
  async table([ann, ben]) {
    const { options } = club.headers.find(({ mode }) => mode === 'duel');
    const seats = [{ type: 'me' }, { type: 'open' }];
    const { id } = await ann.client.tables.create({ name: 'Evening', game: 'trio', options, seats });
    await ben.client.tables.join({ id });
    await ben.client.tables.ready({ id });
    await ann.client.tables.start({ id });
  },
  async rematch(players, id) {
    for (const { client } of players) await client.rematches.agree({ id });
  },
};

test.each(Object.keys(ways))('a match by %s belongs to the device that asked for it', async (way) => {
  const phones = await club.players(2);
  const laptops = await Promise.all(phones.map(({ id }) => club.player({ id })));
  const earlier = await club.startDuel(...laptops);
  await club.settle(earlier.id, [1, 2]);
  const devices = [...phones, ...laptops];
  const visitors = await Promise.all(devices.map((device) => club.visit(device)));

  await ways[way](phones, earlier.id);
  const notices = () => visitors.flatMap(({ matches }) => matches.filter(({ matchId }) => matchId !== earlier.id));
  await expect.poll(notices).toHaveLength(4);
  await expect.poll(() => visitors.map(({ lobby }) => lobby.state.queue.status)).toEqual(Array(4).fill('matched'));
  const statuses = await Promise.all(devices.map(({ client }) => client.queue.status()));
  for (const news of [notices(), statuses, visitors.map(({ lobby }) => lobby.state.queue)]) {
    expect(news.map(({ elsewhere }) => elsewhere)).toEqual([undefined, undefined, true, true]);
  }
});
