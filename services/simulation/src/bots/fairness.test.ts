import { loadGame } from '@ludoteca/catalog';
import { verifyReplay } from '@ludoteca/engine';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Rig } from '../testing';

let rig;

beforeAll(async () => {
  rig = await Rig.start({ LUDOTECA_BOT_THREADS: '1', LUDOTECA_BOT_BUDGET_MS: '750' });
});
afterAll(() => rig.stop());

test('a bot that waits for a thread past its deadline is not timed out, and the log says so', async () => {
  const me = await rig.player();
  const against = (bot, turnMs) =>
    me.client.matches.create({
      game: 'trio',
      options: { cards: 1, turnMs },
      seats: [{ type: 'bot', bot }, { type: 'me' }],
    });
  // It keeps the only thread for three seconds.
  const hog = await against('endless', null);
  const { id } = await against('highest', 1500);
  await me.client.matches.command({ matchId: hog.id, id: 'enough', command: 'abort' });
  await (await rig.join(me, id)).until(({ status }) => status !== 'active');

  const replay = await me.client.matches.replay({ id });
  const [roll, play, mine] = replay.entries;
  expect([roll.type, play.type, mine.type]).toEqual(['action', 'action', 'timeout']);
  expect(roll.wall - replay.header.createdAt).toBeGreaterThan(1500);
  expect(mine.at - play.at).toBeGreaterThanOrEqual(1500);
  await verifyReplay(await loadGame('trio'), replay);
});

test('the engine gives no help with one’s own match against a person, until it ends', async () => {
  const fen = 'r1bq1rk1/pp3ppp/2n1pn2/2P5/5B2/2PB1N2/P2N1PPP/R2QK2R w - - 0 1';
  const [me, rival, onlooker] = await rig.players(3);
  const evaluate = ({ client }, ...fens) => client.games.runTask({ game: 'chess', task: 'evaluate', input: { fens } });
  const answered = { output: { evaluations: [expect.anything()] } };
  const ending = '6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1';

  await rig.request('chess', [onlooker, 'beginner'], { fen });
  const id = await rig.request('chess', [me, rival], { fen });
  await rig.act(me, id, { type: 'move', uci: 'd1c2' });
  await expect(evaluate(me, ending, fen)).rejects.toMatchObject({ status: 422, reason: 'live-match' });
  await expect(evaluate(rival, fen)).rejects.toMatchObject({ reason: 'live-match' });
  expect(await evaluate(me, ending)).toEqual(answered);
  expect(await evaluate(onlooker, fen)).toEqual(answered);

  await rig.act(rival, id, { type: 'resign' });
  expect(await evaluate(me, fen)).toEqual(answered);
});
