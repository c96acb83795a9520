import { newId } from '@ludoteca/client';
import { newMatchId } from '@ludoteca/match-store';
import { matchKeys } from '@ludoteca/match-store/keys';
import { afterAll, expect, test } from 'vitest';
import { patiently, Rig } from '../testing';

const rig = await Rig.start();
afterAll(() => rig.stop());

const statusOf = async (id) => (await rig.kit.matches.statuses([id]))[0];

test('a request that is repeated after the tombstone has gone does not bring its match back', async () => {
  const players = [await rig.player(), await rig.player()];
  const late = { matchId: newMatchId(), requestedAt: Date.now() - 3_600_000 };
  const id = await rig.request('trio', players, {}, late);
  expect(await statusOf(id)).toBe('active');
  await patiently(() => players[0].client.matches.command({ matchId: id, id: newId(), command: 'abort' }));
  await expect.poll(() => rig.finished.has(id)).toBe(true);

  for (const repeated of [late, { matchId: id, origin: { type: 'tournament', id: '1' } }]) {
    await rig.kit.redis.del(matchKeys.match(id), matchKeys.log(id));
    await rig.request('trio', players, {}, repeated);
    expect(await statusOf(id)).toBe('settled');
  }
});
