import { newId } from '@ludoteca/client';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { patiently, Rig } from '../testing';
import { PAUSE_NOTICE_MS } from './pause-watch';

const rig = await Rig.start({ LUDOTECA_GRACE_SECONDS: '1' });
afterAll(() => rig.stop());

const give = ({ client }, matchId, command) =>
  patiently(() => client.matches.command({ matchId, id: newId(), command }));
const look = ({ client }, id) => patiently(() => client.matches.get({ id }));

/** Both agree to a pause and the second goes away, upon which the first asks to go on. */
async function askedAlone() {
  const players = await rig.players(2);
  const id = await rig.request('trio', players);
  const [own, other] = await Promise.all(players.map((player) => rig.join(player, id)));
  await own.act({ type: 'roll' });
  await own.command('pause');
  await give(players[1], id, 'pause');
  other.close();
  // By now the node has seen that socket close.
  await rig.redeploy();
  await own.command('unpause');
  return { id, players, own };
}

test('a pause outlasts one player’s asking to end it, until the other is back', async () => {
  const { id, players, own } = await askedAlone();
  const { paused, unpauseAsks, commands } = own.state.match;
  expect([paused, commands]).toEqual([true, ['leave']]);
  expect((Date.parse(unpauseAsks[0].aloneAt) - Date.now()) / PAUSE_NOTICE_MS).toBeCloseTo(1);
  expect(await rig.kit.matches.records([id])).toEqual([{ status: 'active', paused: true, held: [], awaited: [] }]);

  await rig.join(players[1], id);
  expect(await own.until(({ paused }) => !paused)).toMatchObject({ status: 'active', unpauseAsks: [] });
  expect((await rig.kit.matches.records([id]))[0].held).toEqual(players.map(({ id }) => id));
});

test('whoever asked to go on is not caught out either, by the other coming back while they are away', async () => {
  const { id, players, own } = await askedAlone();
  own.close();
  await rig.redeploy();
  await give(players[1], id, 'unpause');
  expect(await look(players[1], id)).toMatchObject({ paused: true, unpauseAsks: [{ seat: 0 }, { seat: 1 }] });
  await look(players[0], id);
  await expect.poll(async () => (await look(players[0], id)).paused).toBe(false);
});

test('after the stated wait the one who asked goes on alone, and absence counts again', async () => {
  const { own } = await askedAlone();
  const now = Date.now;
  const later = vi.spyOn(Date, 'now').mockImplementation(() => now() + PAUSE_NOTICE_MS);
  onTestFinished(() => later.mockRestore());
  expect((await own.until(({ outcome }) => outcome)).outcome).toMatchObject({ reason: 'abandoned', ranks: [1, 2] });
});

test('nobody can pause a tournament’s match', async () => {
  const players = await rig.players(2);
  const id = await rig.request('trio', players, {}, { origin: { type: 'tournament', id: '1' } });
  await expect(give(players[0], id, 'pause')).rejects.toMatchObject({ code: 'command-unavailable' });
});
