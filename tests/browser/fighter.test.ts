import { expect, onTestFinished, test } from 'vitest';
import { zipPack } from '../../packages/games/fighter/pack/archive';
import { filesOf, manifestOf } from '../../packages/games/fighter/testing/packs';
import { openPage, PHONE, screenshot, sharedClub, slowFrames } from '../support/browser';
import { button } from '../support/controls';
import { inPhase, offerOnly, SMALL } from '../support/fighter-page';

const club = sharedClub();
const game = 'fighter';

const choose = (page, name) => page.getByRole('radiogroup').getByText(name, { exact: true }).click();
const frameData = (page) => page.getByRole('region', { name: 'Frame data' });

/** Gives each frame of a fight a quarter of a second, the most that a local one catches up on. Menus keep real time. */
function hurry(page) {
  return page.addInitScript(() => {
    const request = requestAnimationFrame;
    let [lastMs, gainedMs] = [0, 0];
    window.requestAnimationFrame = (callback) =>
      request((nowMs) => {
        if (nowMs !== lastMs && document.querySelector('[role=timer]')) gainedMs += 250;
        lastMs = nowMs;
        callback(nowMs + gainedMs);
      });
  });
}

/** Marks the second life bar as soon as it drops, since in training it soon fills again. */
async function watchForDamage(page) {
  const bar = page.getByRole('meter').last();
  await bar.evaluate((meter) => {
    const mark = () => meter.toggleAttribute('data-dented', true);
    new MutationObserver(mark).observe(meter, { attributeFilter: ['aria-valuenow'] });
  });
  return () => page.locator('[data-dented]').count();
}

/** A fighter who fells anyone just by standing there, and one who falls to anything. */
async function installProdigies() {
  const { client } = await club.admin();
  const frames = [
    { ticks: 9, pose: 'stance', hurt: [] },
    { ticks: 2, pose: 'swing', hurt: [], hit: [[-900, 0, 1800, 900]] },
  ];
  const aura = { hits: { aura: { damage: 4000, chip: 100 } }, states: { stand: { hits: ['aura'], frames } } };
  for (const fields of [
    { id: 'titan', name: 'Titan', ...aura },
    { id: 'glass', name: 'Glass', stats: { life: 1 } },
  ]) {
    await client.adminPacks.install({ game, archive: zipPack(filesOf({ 'pack.json': manifestOf(fields) })) });
    onTestFinished(() =>
      client.adminPacks.remove({ game, kind: 'fighter', id: fields.id, reason: 'The test is over' }),
    );
  }
}

test('training: a special by keyboard, a remapped key and a gamepad, frame by frame', async () => {
  const page = await openPage(club, null, SMALL);
  await page.addInitScript(() => {
    window.held = [];
    const buttons = () => Array.from({ length: 16 }, (_, at) => ({ pressed: window.held.includes(at) }));
    navigator.getGamepads = () => [{ axes: [0, 0], buttons: buttons() }];
  });
  await page.goto('/games/fighter/training');
  await button(page, 'Mara').click();
  await inPhase(page, 'fight');
  await button(page, 'Pause').click();
  async function tick(...keys) {
    for (const key of keys) await page.keyboard.down(key);
    await page.keyboard.press('Period');
    for (const key of keys) await page.keyboard.up(key);
  }

  for (const keys of [['s'], ['s', 'd'], ['d', 'r']]) await tick(...keys);
  await frameData(page).getByText('Tide Orb').waitFor();
  expect(await page.getByRole('list', { name: 'Your inputs' }).getByRole('listitem').count()).toBe(3);
  await page.getByText('Show boxes').click();
  const dents = await watchForDamage(page);
  await button(page, 'Resume').click();
  await expect.poll(dents).toBe(1);
  await button(page, 'Pause').click();
  await screenshot(page, 'fighter-training');

  await button(page, 'Reset').click();
  await button(page, 'Controls').click();
  await page.getByRole('button', { name: /P1 Heavy kick/ }).click();
  await page.keyboard.press('z');
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await tick('z');
  await frameData(page).getByText('HK').waitFor();

  await button(page, 'Reset').click();
  for (const held of [[15], [13], [13, 15, 5]]) {
    await page.evaluate((buttons) => window.held.splice(0, 16, ...buttons), held);
    await tick();
  }
  await frameData(page).getByText('Rising Wave').waitFor();
  await page.getByRole('combobox').first().selectOption('brom');
  await frameData(page).waitFor({ state: 'detached' });
  await page.reload();
  await page.locator('kbd', { hasText: 'Z' }).waitFor();
});

test('arcade: a defeat, a continue with another fighter, saved progress and an ending', async () => {
  await installProdigies();
  const player = await club.guest();
  const slot = { game, slot: 'arcade' };
  const saved = async () => (await player.client.saves.get(slot))?.data;
  const page = await openPage(club, player, SMALL);
  await hurry(page);
  await offerOnly(page, ['titan', 'glass', 'gym']);
  await page.goto('/games/fighter/arcade');
  await choose(page, 'One');
  for (const name of ['Start', 'Glass', 'Fight', 'Change fighter', 'Titan']) await button(page, name).click();
  await expect.poll(saved).toMatchObject({ run: { fighter: 'titan', opponent: 'titan', continues: 1 } });

  const run = { fighter: 'titan', opponent: 'glass', beaten: [], continues: 1 };
  await player.client.saves.put({ ...slot, data: { version: 1, cleared: [], run } });
  await offerOnly(page, ['titan', 'glass', 'mara', 'gym']);
  await page.reload();
  for (const name of ['Go on as Titan', 'Fight', 'Next fight', 'Fight']) await button(page, name).click();
  await page.getByText('With 1 continue').waitFor();
  await expect.poll(saved).toMatchObject({ run: null, cleared: ['titan'] });
});

test('versus and tournament: two players choose, pause, and fight to a winner', async () => {
  await installProdigies();
  const page = await openPage(club, null, SMALL);
  await hurry(page);
  await offerOnly(page, ['titan', 'glass', 'gym', 'temple']);
  await page.goto('/games/fighter/versus');
  await choose(page, 'One');
  await button(page, 'Start').click();
  await inPhase(page, 'fighters');
  await page.keyboard.press('Escape');
  await button(page, 'Resume').click();
  await button(page, 'Titan').click();
  await page.keyboard.press('i');
  await inPhase(page, 'stage');
  await page.keyboard.press('r');
  await page.keyboard.press('i');
  await page.getByText('Titan 1 – 0 Glass').waitFor();

  await page.goto('/games/fighter/tournament');
  await choose(page, '3');
  for (const name of ['Start', 'Glass', 'Titan', 'Glass', 'Fight']) await button(page, name).click();
  await page.getByText('0–1').waitFor();
  await page.reload();
  await page.getByText('0–1').waitFor();
  await button(page, 'Fight').click();
  await page.getByText('Titan is the champion!').waitFor();
});

test('on a phone a tournament is against the computer, which fights the others’ bouts itself', async () => {
  await installProdigies();
  const page = await openPage(club, null, { ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce' });
  await hurry(page);
  await offerOnly(page, ['titan', 'glass', 'gym', 'temple']);
  await page.goto('/games/fighter/tournament');
  await button(page, 'Start').click();
  await page.getByText('Choose your fighter').waitFor();
  for (const name of ['Glass', 'Titan', 'Glass', 'Glass', 'Fight']) await button(page, name).click();
  await page.getByText('Titan is the champion!').waitFor();
  await screenshot(page, 'fighter-tournament');
});

test('a fight against a bot pauses when it is hidden, and Escape resumes it', async () => {
  const player = await club.guest();
  const seats = [{ type: 'me' }, { type: 'bot', bot: 'easy' }];
  const options = { fighters: ['mara', 'brom'], stage: 'gym' };
  const { id } = await player.client.matches.create({ game, options, seats });
  const page = await openPage(club, player, SMALL);
  await slowFrames(page);
  await page.goto(`/matches/${id}`);
  await inPhase(page, 'fight');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
  await button(page, 'Resume').waitFor();
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await player.client.matches.get({ id })).paused).toBe(false);
  await player.client.matches.command({ matchId: id, id: 'done', command: 'leave' });
});

test('online on a phone: choose and strike by touch', async () => {
  const player = await club.guest();
  const seats = [{ type: 'me' }, { type: 'me' }];
  const options = { fighters: [null, 'brom'], stage: 'harbour' };
  const { id } = await player.client.matches.create({ game, options, seats });
  const page = await openPage(club, player, { ...PHONE, deviceScaleFactor: 1 });
  await page.goto(`/matches/${id}`);
  await button(page, 'Zeca').tap();
  await inPhase(page, 'fight');
  await page.getByText(/· \d+ ms/).waitFor();
  const dents = await watchForDamage(page);
  await page.keyboard.down('d');
  await expect.poll(() => button(page, 'Light kick').tap().then(dents), { timeout: 90_000 }).toBe(1);
  await screenshot(page, 'fighter-phone');
});
