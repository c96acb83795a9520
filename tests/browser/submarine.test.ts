import { join } from 'node:path';
import { encodeInput, TICKS_PER_SECOND } from '@ludoteca/engine';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { CIRCUITS, PLANS } from '../../packages/games/submarine/rules/courses';
import { READY, UP } from '../../packages/games/submarine/rules/input';
import { COUNTDOWN_TICKS } from '../../packages/games/submarine/rules/state';
import { checksumsOf } from '../../packages/games/submarine/testing/checksums';
import { readRecording } from '../../packages/games/submarine/testing/recordings';
import { PAINTS, PALETTES } from '../../packages/games/submarine/ui/art/colours';
import { openPage, PHONE, screenshot, sharedClub, slowFrames } from '../support/browser';
import { ROOT } from '../support/cli';
import { button } from '../support/controls';
import { meetAtTable } from '../support/matches';
import { pixelsOf } from '../support/pixels';
import { fingerOf } from '../support/pointer';

const club = sharedClub();

/** Software WebGL pays for every pixel, so a race gets a small window. */
async function openRacePage(player) {
  const page = await openPage(club, player, { viewport: { width: 640, height: 520 } });
  await slowFrames(page);
  return page;
}

const results = (page) => page.getByRole('table', { name: 'Results' });

/** Says ready by keyboard, and holds right from before the start, which is enough for the harbour. */
async function setOff(page) {
  await button(page, 'Ready!').waitFor();
  await page.keyboard.down('ArrowRight');
  await page.keyboard.press('Enter');
}

async function resultOf(page, name) {
  const row = results(page).getByRole('row').filter({ hasText: name });
  await row.getByText(/^\+\d+$/).waitFor();
  const [place, , total, points] = await row.getByRole('cell').allInnerTexts();
  return { place: Number(place), seconds: Number(total.split(':')[1]), points: Number(points) };
}

/** The replay leaves out the briefing, plays by itself, and can be moved both ways. */
async function scrubReplay(page, name, result) {
  await page.keyboard.up('ArrowRight');
  await page.getByRole('link', { name: 'Replay' }).click();
  const slider = page.getByRole('slider', { name: 'Position' });
  await expect.poll(async () => Number(await slider.inputValue())).toBeGreaterThan(0);

  await slider.fill(String(COUNTDOWN_TICKS + 5 * TICKS_PER_SECOND));
  await page.getByText('0:05.0', { exact: true }).waitFor();
  await button(page, 'Step back').click();
  await page.getByText('0:04.0', { exact: true }).waitFor();
  await page.keyboard.press('Home');
  await page.getByRole('status').getByText('3', { exact: true }).waitFor();

  await button(page, 'More').click();
  await page.getByRole('radio', { name: '4×' }).check();
  await page.keyboard.press('Escape');
  await button(page, 'Play').click();
  expect(await resultOf(page, name)).toEqual(result);
  await button(page, 'Play').waitFor();
}

test('recorded races give the same checksums in Chromium as in Node', async () => {
  const entryPoints = [join(ROOT, 'packages/games/submarine/testing/checksums.ts')];
  const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, globalName: 'races', write: false });
  const page = await openPage(club);
  await page.addScriptTag({ content: outputFiles[0].text });
  for (const course of Object.keys(PLANS)) {
    const { replay, checksums } = readRecording(course);
    expect(await page.evaluate((file) => races.checksumsOf(file), replay), course).toEqual(checksums);
    expect(await checksumsOf(replay), course).toEqual(checksums);
  }
});

test('two people race by keyboard; one scrubs the replay; the other paints, upgrades, reloads and is faster', {
  timeout: 300_000,
}, async () => {
  const [ana, pere] = [await club.register(), await club.register()];
  const race = await meetAtTable([ana, pere], 'submarine', { course: 'harbour' });
  const [page, rival] = [await openRacePage(ana), await openRacePage(pere)];
  await Promise.all([page, rival].map((racer) => racer.goto(`/matches/${race}`)));
  await Promise.all([page, rival].map(setOff));

  const first = await resultOf(page, ana.name);
  expect(await resultOf(rival, ana.name)).toEqual(first);
  const other = await resultOf(page, pere.name);
  await expect
    .poll(() =>
      results(page)
        .getByText(/^\d+(st|nd|rd|th)$/)
        .count(),
    )
    .toBe(2);
  expect([first.place, other.place].sort()).toEqual([1, 2]);
  expect(first.place < other.place).toBe(first.seconds < other.seconds);
  await screenshot(page, 'submarine/results');
  await scrubReplay(rival, ana.name, first);
  await rival.close();
  await page.keyboard.up('ArrowRight');

  await page.getByRole('link', { name: 'Workshop' }).click();
  await page.getByRole('button', { name: /^Ictíneo/ }).click();
  await page.getByRole('group', { name: /^Body/ }).getByLabel('Pink').click();
  await page.getByRole('group', { name: 'Body Pink' }).waitFor();
  await page.getByText(`${first.points} points to spend`).waitFor();
  await button(page, 'Add a level: Speed').click();
  await button(page, 'Add a level: Speed').click();
  await page.getByText(`You need ${120 - first.points} more points`).waitFor();
  expect(await button(page, 'Confirm purchase').isDisabled()).toBe(true);
  await button(page, 'Take back a level: Speed').click();
  expect((await ana.client.points.get()).spendable).toBe(first.points);
  await button(page, 'Confirm purchase').click();
  await page.getByText('Your upgrades are fitted.').waitFor();
  await page.getByText('Saved', { exact: true }).waitFor();

  await page.reload();
  const phone = await openPage(club, ana, PHONE);
  await phone.goto('/games/submarine/workshop');
  for (const device of [page, phone]) {
    await device.getByRole('group', { name: 'Body Pink' }).waitFor();
    await device.getByRole('img', { name: 'Level 1 of 5' }).waitFor();
    await device.getByText(new RegExp(`^${first.points - 30} points? to spend`)).waitFor();
    await device.getByText(`${first.points} earned in all`).waitFor();
  }
  await screenshot(phone, 'submarine/workshop-phone', { fullPage: true });
  await phone.close();

  await page.getByRole('link', { name: 'Time trials' }).click();
  await page.getByRole('group', { name: 'Barcelona Harbour' }).getByRole('button', { name: 'Race' }).click();
  await setOff(page);
  await expect.poll(() => pixelsOf(page, PAINTS.pink)).toBeGreaterThan(10);
  expect((await resultOf(page, ana.name)).seconds).toBeLessThan(first.seconds);

  await button(page, 'Who was Monturiol?').click();
  for (const answer of ['Coral divers', 'Fish boat', 'A battery', 'Olive wood and copper'])
    await button(page, answer).click();
  await page.getByText('You got 3 of 4 right.').waitFor();

  // The time just set is now a ghost to race against.
  const { id } = await ana.client.matches.create({
    game: 'submarine',
    options: { course: 'harbour' },
    seats: [{ type: 'me' }],
  });
  await page.goto(`/matches/${id}`);
  await page.getByRole('radio', { name: /^My best 0:1/, checked: true }).waitFor();
  await setOff(page);
  await page.getByText(/s (ahead of|behind) the ghost/).waitFor();
});

test('on a phone, a finger on the stick steers to the finish', async () => {
  const player = await club.guest();
  const { id } = await player.client.matches.create({
    game: 'submarine',
    options: { course: 'harbour' },
    seats: [{ type: 'me' }],
  });
  const page = await openPage(club, player, PHONE);
  await slowFrames(page);
  await page.goto(`/matches/${id}`);
  await button(page, 'Ready!').tap();

  const stick = page.locator('[data-stick]');
  // The briefing covers the stick until the countdown begins.
  await stick.tap({ trial: true });
  const { x, y, width, height } = await stick.boundingBox();
  const finger = await fingerOf(page);
  await finger.down({ x: x + width / 2, y: y + height / 2 });
  await finger.move({ x: x + width, y: y + height / 2 });
  await page.getByText(/^0:(?!0[0-2])/).waitFor();
  await screenshot(page, 'submarine/race-phone');
  expect((await resultOf(page, player.name)).place).toBe(1);
  // No board lists a guest, so their time has no place in the records.
  expect(await results(page).getByRole('cell').last().innerText()).toBe('–');
});

test('the winner leaves after the line and the rival before it: the place, the time and the prize all stand', async () => {
  const [ana, pere] = [await club.register(), await club.register()];
  const id = await meetAtTable([ana, pere], 'submarine', { course: 'harbour' });
  const rival = pere.client.joinMatch(id);
  onTestFinished(() => rival.close());
  await rival.until();
  const page = await openRacePage(ana);
  await page.goto(`/matches/${id}`);
  await button(page, 'Ready!').waitFor();
  rival.socket.send({ type: 'ready' });
  // At the surface he stays afloat, and gets nowhere.
  rival.socket.send(encodeInput({ seat: 1, serial: 1, tick: 0, input: READY | UP }));
  await setOff(page);
  await rival.until(({ placed }) => placed.includes(0));
  await page.keyboard.up('ArrowRight');

  await page.setViewportSize(PHONE.viewport);
  await button(page, 'Match menu').click();
  await page.getByRole('menuitem', { name: 'Leave the match' }).click();
  await page.getByText('You have left, and keep your place.').waitFor();
  await screenshot(page, 'submarine/left-placed');
  await rival.command('leave');

  await page.getByRole('heading', { name: 'You won!' }).waitFor();
  const { place, seconds, points } = await resultOf(page, ana.name);
  expect([place, seconds > 0, points > PLANS.harbour.prize]).toEqual([1, true, true]);
  expect(rival.state.match.outcome).toEqual({ reason: 'finished', ranks: [1, 2], abandoned: [1] });
  await screenshot(page, 'submarine/left-results');
  await page.reload();
  expect(await resultOf(page, ana.name)).toEqual({ place, seconds, points });
});

test.each(CIRCUITS)('%s is drawn', async (course) => {
  const player = await club.guest();
  const seats = [{ type: 'me' }, ...['cadet', 'pilot', 'captain'].map((bot) => ({ type: 'bot', bot }))];
  const { id } = await player.client.matches.create({ game: 'submarine', options: { course }, seats });
  const page = await openRacePage(player);
  // Upright, the sea floor is in view from every place on the grid.
  await page.setViewportSize({ width: 480, height: 820 });
  await page.goto(`/matches/${id}`);
  await button(page, 'Ready!').click();
  await page.getByText(/^0:(?!00)/).waitFor();
  // A slow machine could otherwise drown the submarine before it has looked at the picture.
  await player.client.matches.command({ matchId: id, id: 'hold', command: 'pause' });
  await expect.poll(() => pixelsOf(page, PALETTES[PLANS[course].scenery].sand)).toBeGreaterThan(100);
  await screenshot(page, `submarine/${course}`);
  await player.client.matches.command({ matchId: id, id: 'done', command: 'leave' });
});
