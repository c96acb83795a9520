import { afterAll, expect, test } from 'vitest';
import { patiently, Rig } from '../testing';

const rig = await Rig.start();
afterAll(() => rig.stop());

test('a recap has what others did since one last acted, and a spectator gets none', async () => {
  const [spectator, ...players] = await rig.players(4);
  const id = await rig.request('rummi', players, {}, { daysPerTurn: 1 });
  const { seating } = (await patiently(() => players[0].client.matches.get({ id }))).view;
  for (const seat of seating) await rig.act(players[seat], id, { type: 'draw' });

  const recapOf = async ({ client }) => (await client.matches.recap({ id })).events;
  const drew = (seat) => ({ type: 'drew', seat, count: 1, penalty: false, timedOut: false });
  expect(await recapOf(players[seating[0]])).toEqual(seating.slice(1).map(drew));
  expect(await recapOf(players[seating[2]])).toEqual([]);
  expect(await recapOf(spectator)).toEqual([]);
});
