import { expect, test } from 'vitest';
import { blackDieTargets, movesOf } from '../../packages/games/ostrich/rules/movement';
import { OSTRICHES } from '../../packages/games/ostrich/rules/race';
import { openPage, sharedClub, shownOn } from '../support/browser';
import { button } from '../support/controls';
import { eventually } from '../support/matches';

// Nothing here clicks, or puts the focus anywhere: each control has to be reached with Tab.

const club = sharedClub();
const ME = { type: 'me' };
const MOST_TABS = 80;

async function open(game, options, seats) {
  const player = await club.guest();
  const { id } = await player.client.matches.create({ game, options, seats });
  const page = await openPage(club, player, { reducedMotion: 'reduce' });
  await page.goto(`/matches/${id}`);
  return { page, match: () => player.client.matches.get({ id }) };
}

async function tabTo(control) {
  for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
    if (tabs === MOST_TABS) throw new Error(`Tab does not reach ${control}`);
    await control.page().keyboard.press('Tab');
  }
}

async function use(control) {
  await tabTo(control);
  await control.page().keyboard.press('Enter');
}

test('chess is played to mate by keyboard alone', async () => {
  const { page, match } = await open('chess', { clock: null }, [ME, ME]);
  await tabTo(page.getByLabel('Type a move'));
  for (const move of ['f3', 'e5', 'g4', 'Qh4']) {
    await page.keyboard.type(`${move}\n`);
    await page.locator('[data-move-list]').getByRole('button').filter({ hasText: move }).waitFor();
  }
  await expect.poll(async () => (await match()).outcome).toEqual({ reason: 'checkmate', ranks: [2, 1] });
});

test('Rummi is won by keyboard alone', async () => {
  const prepared = { table: [], racks: [['r10', 'r11', 'r12'], ['g13']], opened: false };
  const { page, match } = await open('rummi', { turnSeconds: null, prepared }, [ME, { type: 'bot', bot: 'closer' }]);
  await page.locator('[data-zone=rack]').first().waitFor();
  await tabTo(page.getByRole('application'));
  for (const key of ['ArrowLeft', 'Shift+Space', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await page.getByText('33 points: ready to open').waitFor();
  await use(button(page, 'Play'));
  await expect.poll(async () => (await match()).outcome?.ranks).toEqual([1, 2]);
});

test('in Ostrich Race the keyboard alone rolls, rerolls, runs, scares and passes', async () => {
  const { page, match } = await open('ostrich', {}, [ME, ME]);
  async function play(name) {
    const { seq } = await match();
    await use(button(page, name).and(page.locator(':enabled')).first());
    const played = await eventually(() => match().then((after) => after.seq > seq && after));
    return (await shownOn(page, played)).view;
  }
  const choose = (ostrich) => use(button(page, new RegExp(`^Ostrich ${ostrich},`)).and(page.locator(':enabled')));

  await play('Roll the dice');
  await use(button(page, /^Black die/));
  expect((await play('Reroll')).dice.black.rerolled).toBe(true);
  expect((await play('Pass')).dice).toBeNull();

  const deeds = new Set();
  while (deeds.size < 2) {
    const { race, dice, toAct } = await play('Roll the dice');
    const target = blackDieTargets(race, dice).find((ostrich) => !race.scared.includes(ostrich));
    const [move] = OSTRICHES.flatMap((ostrich) => movesOf(race, dice, ostrich));
    const [ostrich, action] =
      target && !deeds.has('scared') ? [target, `Scare ostrich ${target}`] : [move?.ostrich, move ? /^Run to/ : 'Pass'];
    if (ostrich) await choose(ostrich);
    const { lastDeed } = (await play(action)).conduct[toAct];
    if (ostrich) deeds.add(lastDeed.type);
  }
  expect([...deeds].sort()).toEqual(['moved', 'scared']);
});
