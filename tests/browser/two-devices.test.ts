import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { openPage, PHONE, screenshot, sharedClub } from '../support/browser';
import { expectPosition, typeMove } from '../support/chess-board';
import { button } from '../support/controls';
import { meetAtTable, playMoves } from '../support/matches';

const club = sharedClub();

test('a setting changed on a page that was already open leaves those changed elsewhere, and takes them up', async () => {
  const player = await club.register();
  const stored = async () => (await player.client.me.settings()).settings;
  const page = await openPage(club, player);
  await page.goto('/settings');
  await expect.poll(stored).not.toBeNull();

  const elsewhere = { language: 'ca', theme: 'dark', controls: { fighter: { up: ['KeyZ'] } } };
  await player.client.me.putSettings(elsewhere);
  await page.getByRole('switch', { name: 'Music' }).click();
  await expect.poll(stored).toMatchObject({ ...elsewhere, music: false });
  await page.locator('html[lang^=ca][data-theme=dark]').waitFor();

  await player.client.me.changeSettings({ theme: 'light' });
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await page.locator('html[data-theme=light]').waitFor();
});

test('Arcade on a page that was already open keeps the endings earned elsewhere, and asks about the run', async () => {
  const player = await club.guest();
  const slot = { game: 'fighter', slot: 'arcade' };
  const page = await openPage(club, player, PHONE);
  await page.goto('/games/fighter/arcade');
  await button(page, 'Start').click();

  const run = { fighter: 'elsewhere', opponent: 'mara', beaten: ['first'], continues: 0 };
  await player.client.saves.put({ ...slot, data: { version: 1, run, cleared: ['mara'] } });
  await page.getByRole('button', { name: /^Mara/ }).click();
  await page.getByText('It has 1 win so far.').waitFor();
  await screenshot(page, 'arcade-other-run');
  await button(page, 'Replace it').click();
  await expect
    .poll(async () => (await player.client.saves.get(slot)).data)
    .toMatchObject({ run: { fighter: 'mara' }, cleared: ['mara'] });
});

test('the analysis board loses no work to an import, a link, a reload or another device', async () => {
  const [player, rival] = [await club.guest(), await club.guest()];
  const matchId = await meetAtTable([player, rival], 'chess');
  await playMoves(matchId, [player, rival], 'f2f3 e7e5 g2g4 d8h4');
  const slots = async () => (await player.client.saves.list({ game: 'chess' })).saves;
  const saved = async () => {
    const saves = await Promise.all((await slots()).map(({ game, slot }) => player.client.saves.get({ game, slot })));
    return saves.map(({ data }) => data.pgn.trim().split('\n').at(-1));
  };
  const saveElsewhere = async (pgn) => {
    const { game, slot } = (await slots()).at(-1);
    await player.client.saves.put({ game, slot, data: { version: 1, pgn } });
  };
  const page = await openPage(club, player, PHONE);
  await page.goto('/games/chess/analysis');
  await typeMove(page, 'e4');
  await expectPosition(page, '4P3');

  await page.goto(`/games/chess/analysis?match=${matchId}`);
  await page.getByText('Save your work first?').waitFor();
  await button(page, 'Cancel').click();
  await button(page, 'Save').click();
  await expect.poll(saved).toEqual(['1. e4 *']);
  await page.getByText('Saved to your account.').first().waitFor();

  await page.reload();
  await button(page, 'Next move').click();
  await typeMove(page, 'e5');
  await button(page, 'Save').click();
  await expect.poll(saved).toEqual(['1. e4 e5 *']);

  await saveElsewhere('1. d4 *');
  await typeMove(page, 'Nf3');
  await button(page, 'Save').click();
  await button(page, 'Keep both').waitFor();
  await screenshot(page, 'chess-conflict');
  await button(page, 'Keep both').click();
  await expect.poll(saved).toEqual(['1. d4 *', '1. e4 e5 2. Nf3 *']);

  await saveElsewhere('1. c4 *');
  await button(page, 'Save').click();
  await button(page, 'Keep only this one').click();
  await expect.poll(saved).toEqual(['1. d4 *', '1. e4 e5 2. Nf3 *']);

  await saveElsewhere('1. c4 *');
  await button(page, 'Save').click();
  await button(page, 'Keep only the other').click();
  await button(page, 'Next move').click();
  await typeMove(page, 'c5');

  // Nobody can castle any more, so only the tag says that this is Chess960.
  await button(page, 'Import').click();
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill('[Variant "Chess960"]\n[FEN "1k5r/8/8/8/8/8/8/R5K1 w - - 0 30"]\n\n*');
  await page.getByRole('dialog').locator('[type=submit]').click();
  await button(page, 'Save and go on').click();
  await expectPosition(page, '1k5r');
  expect(await saved()).toEqual(['1. d4 *', '1. c4 c5 *']);

  await page.locator('.chess-analysis [aria-haspopup=menu]').click();
  await page.getByRole('menuitem', { name: /^Play/ }).click();
  await button(page, 'Start the match').click();
  await page.waitForURL(/matches/);
  await page.locator('[data-stage]').waitFor();
  await player.client.matches.act({ matchId: page.url().split('/').at(-1), id: 'end', action: { type: 'resign' } });
  const download = page.waitForEvent('download');
  await button(page, 'More').click();
  await button(page, 'Download PGN').click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('[Variant "Chess960"]');
});
