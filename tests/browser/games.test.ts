import { expect, test } from 'vitest';
import { faultsIn } from '../support/accessibility';
import { openPage, PHONE, sharedClub, slowFrames } from '../support/browser';
import { button } from '../support/controls';
import { act, eventually } from '../support/matches';

const club = sharedClub();

/** Plays the actions from the first seat, each when its turn has come. */
const playing =
  (...actions) =>
  async ({ id, player, match }) => {
    for (const action of actions) {
      await eventually(async () => (await match()).toAct.includes(0));
      await act(player, id, action);
    }
  };

/** How each game gets under way, and something that its screen then shows. */
const GAMES = {
  chess: {
    begin: playing({ type: 'move', uci: 'g1f3' }, { type: 'move', uci: 'b1c3' }),
    shows: 'cg-board',
  },
  rummi: {
    begin: playing({ type: 'draw' }),
    shows: '[data-zone=rack]',
  },
  ostrich: {
    begin: playing({ type: 'roll' }, { type: 'pass' }, { type: 'roll' }),
    shows: '[aria-label^="Ostrich 1,"]',
  },
  submarine: {
    options: { course: 'harbour' },
    async begin({ page }) {
      await button(page, 'Ready!').click();
      await page.getByText(/^0:0[1-9]\.\d$/).waitFor();
    },
    shows: 'canvas',
  },
  fighter: {
    options: { fighters: ['mara', 'brom'], stage: 'gym' },
    async begin({ page }) {
      await page.locator('[data-phase=fight]').waitFor();
      await page.keyboard.down('a');
    },
    shows: '[role=meter]',
  },
};

/** Gives a wait for the page's next note. */
async function listen(page) {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      window.hasSounded = true;
      start.call(this, when);
    };
  });
  return async () => {
    await page.evaluate(() => delete window.hasSounded);
    await page.waitForFunction(() => window.hasSounded, null, { polling: 50 });
  };
}

test.each(Object.keys(GAMES))(
  '%s has its rules, About, full screen and music without effects, and axe passes its match, result and replay',
  { timeout: 300_000 },
  async (game) => {
    const { options, begin, shows } = GAMES[game];
    const player = await club.guest();
    const page = await openPage(club, player, { ...PHONE, colorScheme: 'dark', reducedMotion: 'reduce' });
    await slowFrames(page);
    const nextNote = await listen(page);
    const { bots } = (await player.client.games.list()).games.find(({ id }) => id === game);
    const seats = [{ type: 'me' }, { type: 'bot', bot: bots[0].id }];
    const { id } = await player.client.matches.create({ game, options, seats });
    const match = () => player.client.matches.get({ id });
    await page.goto(`/matches/${id}`);

    await button(page, 'Rules').click();
    const guide = page.getByRole('dialog').getByRole('tabpanel').filter({ visible: true });
    await guide.getByRole('heading').first().waitFor();
    const rules = await guide.innerText();
    await page.getByRole('tab', { name: 'About' }).click();
    await expect.poll(() => guide.innerText()).toSatisfy((about) => about.length > 100 && about !== rules);
    await button(page.getByRole('dialog'), 'Close').click();
    await button(page, 'More').click();
    for (const isFull of [true, false]) {
      await button(page, 'Full screen').click();
      await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(isFull);
    }
    await button(page, 'Sound effects').click();
    await button(page.getByRole('dialog'), 'Close').click();
    await expect
      .poll(async () => (await player.client.me.settings()).settings)
      .toMatchObject({ music: true, effects: false });

    await begin({ id, player, page, match });
    await expect.poll(async () => (await match()).commands).toContain('leave');
    await page.locator(shows).first().waitFor();
    await nextNote();
    const faults = await faultsIn(page);

    await page.emulateMedia({ colorScheme: 'light' });
    await player.client.matches.command({ matchId: id, id: 'leave', command: 'leave' });
    await page.getByRole('region', { name: 'Result', exact: true }).waitFor();
    faults.push(...(await faultsIn(page)));

    await page.getByRole('link', { name: 'Replay' }).click();
    await page.getByRole('slider', { name: 'Position' }).waitFor();
    await page.locator(shows).first().waitFor();
    await nextNote();
    faults.push(...(await faultsIn(page)));
    expect(faults).toEqual([]);
  },
);
