import { Run } from '@ludoteca/engine';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { zipPack } from '../../packages/games/fighter/pack/archive';
import { botWorld, hardPilots } from '../../packages/games/fighter/testing/online';
import { filesOf, followGuide, manifestOf, scripted } from '../../packages/games/fighter/testing/packs';
import { openPage, screenshot, sharedClub } from '../support/browser';
import { ROOT } from '../support/cli';
import { button } from '../support/controls';
import { inPhase, offerOnly, SMALL } from '../support/fighter-page';
import { pixelsOf } from '../support/pixels';

const club = sharedClub();
const game = 'fighter';

const zipOf = (files) => ({ name: 'pack.zip', mimeType: 'application/zip', buffer: Buffer.from(zipPack(files)) });

test('the preview names a fault and shows a sprite fighter, which the console then installs', async () => {
  const page = await openPage(club, await club.admin(), SMALL);
  const upload = (files) => page.locator('input[name=zip]').setInputFiles(zipOf(files));
  await page.goto('/games/fighter/preview');
  await upload(scripted('return { act = function() while true do end end }'));
  await page.getByText(/script\.lua:1: .*endless loop/).waitFor();
  await page.getByRole('tab', { name: 'Try it' }).click();
  await inPhase(page, 'fight');
  await page.keyboard.press('r');
  await page
    .getByRole('log')
    .getByText(/endless loop/)
    .waitFor();

  const rocket = await followGuide();
  const cutOff = new Map([...rocket, ['sheet.png', rocket.get('sheet.png').subarray(0, 5000)]]);
  await upload(cutOff);
  await page.getByText('sheet.png: This PNG image is cut short').waitFor();
  // A pack like this may have been stored already, so it must still be playable.
  await page.getByRole('tab', { name: 'Try it' }).click();
  await inPhase(page, 'fight');
  await screenshot(page, 'fighter-silhouette', { fullPage: true });
  await upload(rocket);
  await page.getByText('Rocket passes every check.').waitFor();
  await page.getByRole('heading', { name: 'rocket-punch' }).waitFor();
  await screenshot(page, 'fighter-preview');

  await page.goto('/admin/games/fighter/packs');
  await upload(cutOff);
  await page.getByText('sheet.png: This PNG image is cut short').waitFor();
  await upload(rocket);
  await page
    .getByRole('row', { name: /Rocket/ })
    .getByRole('button', { name: 'Remove' })
    .click();
  await page.getByRole('dialog').getByLabel('Reason').fill('Only a trial');
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect
    .poll(async () => (await club.visitor().packs.list({ game })).packs.map(({ id }) => id))
    .not.toContain('rocket');

  await offerOnly(page, ['gym']);
  await page.goto('/games/fighter/arcade');
  await page.getByText('No fighter is installed').waitFor();
});

/** A quarter of a second of a square wave: 8-bit mono at 8 kHz. */
function wav() {
  const samples = Buffer.from(Array.from({ length: 2000 }, (_, at) => (at % 20 < 10 ? 96 : 160)));
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const chunk = (name, ...parts) => {
    const body = Buffer.concat(parts);
    return Buffer.concat([Buffer.from(name), words(body.length), body]);
  };
  const format = words(0x1_0001, 8000, 8000, 0x8_0001);
  return chunk('RIFF', Buffer.from('WAVE'), chunk('fmt ', format), chunk('data', samples));
}

test('a pack’s recorded sound is played, and a stage’s image is drawn', async () => {
  const page = await openPage(club, await club.guest(), SMALL);
  const upload = (files) => page.locator('input[name=zip]').setInputFiles(zipOf(filesOf(files)));
  const paint = '#ff00aa';
  await page.setContent(`<body style="background: ${paint}">`);
  const image = await page.screenshot({ clip: { x: 0, y: 0, width: 64, height: 64 } });
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      this.onended = () => Object.assign(window, { secondsPlayed: this.currentTime });
      return play.call(this);
    };
  });

  await page.goto('/games/fighter/preview');
  await upload({ 'pack.json': manifestOf({ sounds: { shout: 'shout.wav' } }), 'shout.wav': wav() });
  await page.getByText('Test passes every check.').waitFor();
  await page.getByRole('tab', { name: 'Sounds' }).click();
  await button(page, 'shout').click();
  await expect.poll(() => page.evaluate(() => window.secondsPlayed)).toBeCloseTo(0.25, 1);

  const layers = [{ area: [-480, 0, 960, 540], parallax: 0, image: 'wall.png' }];
  const stage = { version: 1, kind: 'stage', id: 'wall', name: 'Wall', layers };
  await upload({ 'pack.json': JSON.stringify(stage), 'wall.png': image });
  await page.getByText('Wall passes every check.').waitFor();
  await inPhase(page, 'fight');
  await expect.poll(() => pixelsOf(page, paint)).toBeGreaterThan(10_000);
  await screenshot(page, 'fighter-image-stage');
});

test('Node and Chromium agree on every checksum of fights that use Lua', async () => {
  const stdin = { contents: "export { rules } from '@ludoteca/fighter/rules';", resolveDir: ROOT };
  const loader = { '.wasm': 'dataurl' };
  const { outputFiles } = await build({
    stdin,
    loader,
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'browser',
  });
  const page = await openPage(club);
  const stubs = {
    'rules.js': { contentType: 'text/javascript', body: outputFiles[0].text },
    blank: { contentType: 'text/html', body: '<script>window.bundle = import("/rules.js")</script>' },
  };
  for (const [name, reply] of Object.entries(stubs)) await page.route(`**/${name}`, (route) => route.fulfill(reply));
  await page.goto('/blank');

  for (const fighters of [
    ['volta', 'brom'],
    ['zeca', 'mara'],
  ]) {
    const world = await botWorld({ fighters, stage: 'gym', rounds: 1 }, 3);
    const [run, pilots, inputs, checksums] = [new Run(world), hardPilots(world), [], []];
    while (!world.rules.outcome(run.state)) {
      inputs.push(pilots.map((pilot) => pilot.input(run.state)));
      world.rules.step(run.state, inputs.at(-1), world.assets);
      checksums.push(run.checksum());
    }
    const archives = {};
    for (const { hash } of world.setup.packs) archives[hash] = await club.visitor().packs.read({ game, hash });
    const inChromium = await page.evaluate(
      async ({ setup, seed, inputs, archives }) => {
        const { rules } = await window.bundle;
        const assets = await rules.load(setup, async ({ hash }) => archives[hash]);
        const fight = rules.setUp(setup, assets, seed);
        return inputs.map((held) => {
          rules.step(fight, held, assets);
          return rules.checksum(fight);
        });
      },
      { setup: world.setup, seed: world.seed, inputs, archives },
    );
    expect(checksums.length).toBeGreaterThan(1000);
    expect(inChromium).toEqual(checksums);
  }
});
