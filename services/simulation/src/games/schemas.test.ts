import { GAME_IDS, loadGame, loadShipped } from '@ludoteca/catalog';
import { advanceTurnMatch, botRequest, botTurn, createHeader, seedFrom, startTurnMatch } from '@ludoteca/engine';
import Ajv from 'ajv/dist/2020';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Rig } from '../testing';

const MOST_ACTIONS = 400;

let rig;
let me;
beforeAll(async () => {
  rig = await Rig.start();
  me = await rig.player();
});
afterAll(() => rig.stop());

/** Every action of a match between the game's weakest bots, and everyone's view after each. */
async function* played(game, options) {
  const [[bot, { choose }]] = Object.entries((await loadShipped(game.id)).server.bots);
  const seats = [0, 1].map(() => ({ type: 'bot', bot }));
  let match = startTurnMatch(game, createHeader(game, { seats, options, seed: seedFrom(1) }));
  while (match.standing.status === 'active' && match.standing.seq < MOST_ACTIONS) {
    const [seat] = match.rules.toAct(match.state);
    const action = await choose({ ...botTurn(botRequest(match, seat, 0, 20)), repeatable: true });
    match = advanceTurnMatch(match, { type: 'action', seat, action, at: 0, wall: 0 });
    yield { action, views: [0, 1, null].map((viewer) => match.rules.view(match.state, viewer)) };
  }
}

test.each(GAME_IDS)('the schemas of %s hold for real actions and views, by another validator', async (id) => {
  const [game, schemas] = [await loadGame(id), await me.client.games.get({ id })];
  const [isAction, isView] = [schemas.action, schemas.view].map((schema) => new Ajv({ strict: false }).compile(schema));
  const faultsOf = (fits, value) => (fits(JSON.parse(JSON.stringify(value))) ? [] : fits.errors);
  expect([isAction({ type: 'no-such-action' }), isView({})]).toEqual([false, false]);

  const seats = [{ type: 'me' }, { type: 'bot', bot: game.defaultBot }];
  const live = await me.client.matches.create({ game: id, seats });
  expect(faultsOf(isView, (await me.client.matches.get(live)).view)).toEqual([]);

  if (game.kind === 'realtime') {
    const inputs = 2 ** game.versions.at(-1).inputBits;
    expect([0, inputs - 1, inputs].map((input) => isAction(input))).toEqual([true, true, false]);
    return;
  }
  let count = 0;
  for await (const { action, views } of played(game, game.modes[0].options)) {
    expect([...faultsOf(isAction, action), ...views.flatMap((view) => faultsOf(isView, view))]).toEqual([]);
    count++;
  }
  expect(count).toBeGreaterThan(10);
});

test('a game that the club does not have is not found', async () => {
  await expect(me.client.games.get({ id: 'constructor' })).rejects.toMatchObject({ status: 404 });
});
