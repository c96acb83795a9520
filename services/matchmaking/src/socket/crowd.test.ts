import { afterAll, expect, test } from 'vitest';
import { TestClub } from '../testing/club';

const club = await TestClub.start({ LUDOTECA_ONLINE_LIST_SIZE: '2', LUDOTECA_ROOM_NOTICES_PER_MINUTE: '3' });
afterAll(() => club.stop());

const idsOf = ({ items = [] }) => items.map(({ id }) => id);

test('in a crowd, not everyone is told of every arrival', async () => {
  const [ann, ben, ...others] = await club.players(6);
  const watcher = await club.visit(ann);
  const [online, chat] = [watcher.watch('online'), watcher.watch('chat:lobby')];
  const second = await club.visit(ben);
  await expect.poll(() => idsOf(online).sort()).toEqual([ann.id, ben.id].sort());

  for (const player of others) {
    const room = (await club.visit(player)).watch('chat:lobby');
    await expect.poll(() => room.items).toBeDefined();
  }
  await expect.poll(() => watcher.lobby.state.summary?.online).toBe(6);
  await ann.client.chat.say({ room: 'lobby', text: 'Busy today' });
  await expect.poll(() => chat.items.map(({ kind }) => kind)).toEqual(['joined', 'joined', 'joined', 'text']);
  expect(idsOf(online).sort()).toEqual([ann.id, ben.id].sort());

  second.lobby.close();
  await expect.poll(() => idsOf(online)).toEqual([ann.id, expect.toBeOneOf(others.map(({ id }) => id))]);
});
