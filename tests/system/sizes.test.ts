import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startClub } from '../support/club';

const club = await startClub({ env: { LUDOTECA_BODY_BYTES: '100000', LUDOTECA_SOCKET_MESSAGE_BYTES: '30000' } });
afterAll(() => club.stop());

const { client } = await club.guest();
const { id } = await client.matches.create({ game: 'chess', seats: [{ type: 'me' }, { type: 'me' }] });
const junk = (bytes) => ({ type: 'x'.repeat(bytes) });
const statusOf = (call) => call.catch(({ status }) => status);

test('the club’s own size for a body holds in the gateway and in the service behind it', async () => {
  const send = (bytes) => statusOf(client.matches.act({ matchId: id, id: `junk-${bytes}`, action: junk(bytes) }));
  expect([await send(90_000), await send(110_000)]).toEqual([422, 413]);
});

test('a message past the club’s size or the protocol’s is refused, and the socket plays on', async () => {
  const match = client.joinMatch(id);
  onTestFinished(() => match.close());
  const send = (bytes) => statusOf(match.act(junk(bytes), { seat: 0 }));
  expect([await send(25_000), await send(35_000), await send(70_000)]).toEqual([422, 413, 413]);
  expect(await match.act({ type: 'move', uci: 'e2e4' }, { seat: 0 })).toBeGreaterThan(0);
});
