import { afterAll, beforeAll, expect, test } from 'vitest';
import { Rig } from '../testing';

let rig;

beforeAll(async () => {
  rig = await Rig.start();
});
afterAll(() => rig.stop());

test('a match from the lobby stops the clock of one against a bot, and of no other', async () => {
  const [ann, ben] = await rig.players(2);
  const seats = [{ type: 'me' }, { type: 'bot', bot: 'highest' }];
  const withBen = await rig.request('trio', [ann, ben], { turnMs: 60_000 });
  const untimed = await ann.client.matches.create({ game: 'trio', seats, options: { turnMs: null } });
  const timed = await ann.client.matches.create({ game: 'trio', seats, options: { turnMs: 60_000 } });
  const connection = await rig.join(ann, timed.id);

  await rig.request('trio', [ann, ben], { turnMs: 60_000 }, { origin: { type: 'challenge' } });
  await connection.until(({ paused }) => paused);
  for (const id of [withBen, untimed.id]) expect((await ann.client.matches.get({ id })).pauseVotes).toEqual([]);
  await connection.command('unpause');
  await connection.until(({ paused }) => !paused);
});
