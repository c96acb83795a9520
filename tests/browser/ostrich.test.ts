import { newId } from '@ludoteca/client';
import { expect, test } from 'vitest';
import { blackDieTargets, movesOf } from '../../packages/games/ostrich/rules/movement';
import { distanceFrom, OSTRICHES } from '../../packages/games/ostrich/rules/race';
import { openPage, PHONE, screenshot, sharedClub, shownOn } from '../support/browser';
import { button } from '../support/controls';
import { eventually, meetInQueue } from '../support/matches';

const club = sharedClub();
const ME = { type: 'me' };

const matchOf = ({ client }, id) => eventually(() => client.matches.get({ id }));
const hops = ({ path }) => path.some(({ over }) => over);

/** Those that jump first, then those that end nearest home. */
function movesIn({ race, dice }) {
  const moves = OSTRICHES.flatMap((ostrich) => movesOf(race, dice, ostrich));
  return moves.sort((a, b) => hops(b) - hops(a) || distanceFrom(race.track, a.to) - distanceFrom(race.track, b.to));
}

/** Presses a button by keyboard, and gives the match once the page shows the action. */
async function press(page, player, id, name) {
  await button(page, name).waitFor();
  const { seq } = await shownOn(page, await matchOf(player, id));
  await button(page, name).press('Enter');
  return shownOn(page, await eventually(() => matchOf(player, id).then((match) => match.seq > seq && match)));
}

async function run(page, player, id, { ostrich, to }) {
  await shownOn(page, await matchOf(player, id));
  await button(page, new RegExp(`^Ostrich ${ostrich},`)).click();
  await button(page, /^Run to/)
    .first()
    .waitFor();
  await screenshot(page, `ostrich/marks-${page.viewportSize().width}`);
  const where = to === 'finish' ? 'the finish' : `row ${to.row + 1}, lane ${to.lane + 1}`;
  return press(page, player, id, new RegExp(`^Run to ${where}`));
}

/** Adds to `shown` the deeds that it plays on the page. Turns with nothing new go over HTTP, which is quicker. */
async function playOut(page, me, id, shown) {
  const act = async (action) => me.client.matches.act({ matchId: id, id: newId(), action });
  for (;;) {
    const before = await eventually(() =>
      matchOf(me, id).then((match) => (match.outcome || match.toAct[0] === 0) && match),
    );
    if (before.outcome) break;
    await act({ type: 'roll' });
    const { race, dice } = (await matchOf(me, id)).view;
    const [move] = movesIn({ race, dice });
    const [target] = blackDieTargets(race, dice);
    const isScared = race.scared.includes(target);
    if (target && !isScared && !shown.has('scare')) {
      await shownOn(page, await matchOf(me, id));
      await button(page, new RegExp(`^Ostrich ${target},`)).click();
      await screenshot(page, 'ostrich/choosing');
      await press(page, me, id, `Scare ostrich ${target}`);
      await page.getByLabel(`Ostrich ${target}, scared`).waitFor();
      shown.add('scare');
    } else if (move && hops(move) && !shown.has('jump')) {
      expect((await run(page, me, id, move)).view.conduct[0].lastDeed.path).toEqual(move.path);
      await screenshot(page, 'ostrich/jumped');
      shown.add('jump');
    } else if (isScared && shown.has('jump')) {
      await act({ type: 'calm', ostrich: target });
    } else {
      // Until a jump has been seen, the field is kept together by moving whoever is furthest behind.
      const next = shown.has('jump') ? move : movesIn({ race, dice }).at(-1);
      await act(next ? { type: 'move', ostrich: next.ostrich, to: next.to } : { type: 'pass' });
    }
  }
}

test('a whole match against a bot, with a reroll, a jump, a scare and an undo', { timeout: 400_000 }, async () => {
  const me = await club.guest();
  const page = await openPage(club, me);
  async function start() {
    const { id } = await me.client.matches.create({ game: 'ostrich', seats: [ME, { type: 'bot', bot: 'prediction' }] });
    await page.goto(`/matches/${id}`);
    return id;
  }
  const id = await start();
  await page.getByText('The ostriches belong to nobody.').waitFor();

  await press(page, me, id, 'Roll the dice');
  await button(page, /^Red die/)
    .first()
    .click();
  await button(page, /^Black die/).click();
  const { view } = await press(page, me, id, 'Reroll');
  expect([...view.dice.red, view.dice.black].map(({ rerolled }) => Number(rerolled))).toEqual([1, 0, 0, 0, 0, 0, 1]);
  await press(page, me, id, 'Pass');
  await button(page, 'Roll the dice').waitFor();
  await button(page, 'Undo').click();
  await button(page.getByRole('dialog'), 'Undo').click();
  await page.getByText('No points', { exact: true }).waitFor();
  expect((await matchOf(me, id)).view).toMatchObject({ round: 1, dice: null, race: view.race });

  const shown = new Set();
  await playOut(page, me, id, shown);
  // The dice are the server's, and about one race in 300 offers no jump.
  let last = id;
  for (let races = 1; races < 3 && shown.size < 2; races++) {
    last = await start();
    await playOut(page, me, last, shown);
  }

  expect([...shown].sort()).toEqual(['jump', 'scare']);
  const { scores } = (await shownOn(page, await matchOf(me, last))).view.reveal;
  const table = await page.getByRole('region', { name: 'Scores' }).innerText();
  for (const { total } of scores) expect(table).toContain(`${total} points`);
  await screenshot(page, 'ostrich/finished');
  await expect.poll(async () => (await me.client.stats.result({ id })).match).toMatchObject({ results: [] });
});

test('three people online take turns, and none is sent another’s prediction', async () => {
  const { id, seated } = await meetInQueue(
    [await club.guest(), await club.guest(), await club.guest()],
    'ostrich',
    'party',
  );
  const pages = await Promise.all(seated.map((player, seat) => openPage(club, player, seat === 1 ? PHONE : {})));
  const frames = [];
  pages[2].on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(String(payload))));
  await Promise.all(pages.map((page) => page.goto(`/matches/${id}`)));

  for (const [seat, page] of pages.entries()) {
    const { view } = await press(page, seated[seat], id, 'Roll the dice');
    await button(pages[(seat + 1) % 3], `Black die: ${view.dice.black.face}`).waitFor();
    if (seat === 1) await screenshot(page, 'ostrich/phone');
    const [move] = movesIn(view);
    await (move ? run(page, seated[seat], id, move) : press(page, seated[seat], id, 'Pass'));
  }
  await pages[0].getByText('Round 2').waitFor();
  expect(await button(pages[0], 'Undo').count()).toBe(0);

  const predictions = await Promise.all(
    seated.map(async (player) => JSON.stringify((await matchOf(player, id)).view.prediction)),
  );
  expect(predictions.map((prediction) => frames.some((frame) => frame.includes(prediction)))).toEqual([
    false,
    false,
    true,
  ]);
  expect((await club.visitor().matches.get({ id })).view).toMatchObject({ prediction: null, reveal: null });
});

test('on one device a prediction shows only while its button is held, and seats can be named', async () => {
  const me = await club.guest();
  const { id } = await me.client.matches.create({ game: 'ostrich', options: { track: 'noamomi' }, seats: [ME, ME] });
  const page = await openPage(club, me, { colorScheme: 'dark' });
  await page.goto(`/matches/${id}`);
  await button(page, 'Name the seats').click();
  await page.getByLabel('Seat 1').fill('<b>North</b>');
  await button(page, 'Done').click();

  const straggler = page.getByRole('region', { name: 'Prediction' }).getByText('Straggler');
  await button(page, '<b>North</b>: hold to look').hover();
  expect(await straggler.count()).toBe(0);
  await page.mouse.down();
  await straggler.waitFor();
  await screenshot(page, 'ostrich/one-device');
  await page.mouse.up();
  await straggler.waitFor({ state: 'detached' });
});
