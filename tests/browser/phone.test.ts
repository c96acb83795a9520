import { encodeInput } from '@ludoteca/engine';
import { expect, onTestFinished, test } from 'vitest';
import { DOWN } from '../../packages/games/fighter/rules/pad';
import { choicesOf } from '../../packages/games/ostrich/ui/choices';
import { READY, UP } from '../../packages/games/submarine/rules/input';
import { openPage, PHONE, sharedClub, slowFrames } from '../support/browser';
import { button } from '../support/controls';
import { act, eventually, playMoves } from '../support/matches';
import { misfitsIn, PHONE_SIZES } from '../support/phone';

const club = sharedClub();
const [BOARD, CLOCK, RESULT] = ['[data-board]', '[role=timer]', '[aria-label=Result]'];

/** The terms of a match, how it gets under way, and what must then be in view besides the board and every button. */
const GAMES = {
  chess: {
    terms: { mode: 'classical', rated: true },
    begin: ({ id, seated }) => playMoves(id, seated, 'e2e4 e7e5 g1f3 b8c6'),
    essentials: ['cg-board', CLOCK],
  },
  rummi: {
    terms: { options: { turnSeconds: 600 } },
    async begin({ id, seated, rival }) {
      await act(seated[(await rival.until()).toAct[0]], id, { type: 'draw' });
    },
    essentials: ['[data-zone=rack]', '[data-surface=table]', CLOCK],
  },
  ostrich: {
    terms: { options: { turnSeconds: 300 } },
    async begin({ id, seated, page }) {
      const { view } = await act(seated[0], id, { type: 'roll' });
      const [{ ostrich } = {}] = choicesOf(view.race, view.dice).sort((a, b) => b.moves.length - a.moves.length);
      if (ostrich) await page.getByRole('button', { name: `Ostrich ${ostrich},` }).tap();
    },
    essentials: ['[aria-label=Prediction]', '[aria-label^="Ostrich "]', '[aria-label^="Black die"]', CLOCK],
  },
  submarine: {
    terms: { options: { course: 'harbour' } },
    async begin({ page, rival }) {
      rival.socket.send({ type: 'ready' });
      rival.socket.send(encodeInput({ seat: 1, serial: 1, tick: 0, input: READY | UP }));
      // The briefing ends by itself, so on a slow machine its button may have gone.
      const running = page.getByText(/^0:(?!00)/);
      await button(page, 'Ready!').or(running).waitFor();
      await page.keyboard.press('Enter');
      await page.keyboard.down('ArrowUp');
      await running.waitFor();
    },
    essentials: ['canvas', '[data-stick]', 'dl'],
  },
  fighter: {
    terms: { options: { fighters: ['mara', 'brom'], stage: 'gym' } },
    async begin({ page, rival }) {
      rival.socket.send({ type: 'ready' });
      await page.locator('[data-phase=fight]').waitFor();
      rival.socket.send(encodeInput({ seat: 1, serial: 1, tick: 0, input: DOWN }));
      await page.keyboard.down('s');
    },
    essentials: ['canvas', '[data-stick]', '[aria-label="Light kick"]', '[role=meter]', CLOCK],
  },
};

/** Counts the locks that keep the screen on, which a headless browser would refuse. */
async function countWakeLocks(page) {
  await page.addInitScript(() => {
    window.wakeLocks = 0;
    WakeLock.prototype.request = async () => {
      window.wakeLocks++;
      return { release: async () => window.wakeLocks-- };
    };
  });
  return () => page.evaluate(() => window.wakeLocks);
}

test.each(Object.keys(GAMES))(
  '%s fits a phone either way up: in play, with its result, a rematch offer and a challenge, and as a replay',
  { timeout: 300_000 },
  async (game) => {
    const { terms, begin, essentials } = GAMES[game];
    const [me, other, third] = [await club.register(), await club.register(), await club.guest()];
    const page = await openPage(club, me, { ...PHONE, reducedMotion: 'reduce' });
    await slowFrames(page);
    const wakeLocks = await countWakeLocks(page);
    const lobby = other.client.joinLobby();
    onTestFinished(() => lobby.close());
    const order = terms.rated ? {} : { seat: 'first' };
    await other.client.challenges.accept(
      await me.client.challenges.create({ userId: other.id, game, ...terms, ...order }),
    );
    const { id, seats } = await eventually(async () => (await me.client.matches.unfinished()).matches[0]);
    const rival = other.client.joinMatch(id);
    onTestFinished(() => rival.close());
    await rival.until();
    await page.goto(`/matches/${id}`);

    async function fits(moment, selectors) {
      for (const size of PHONE_SIZES) {
        await page.setViewportSize(size);
        const name = `${game}-${moment}-${size.width}`;
        await expect.poll(() => misfitsIn(page, [BOARD, ...selectors]), { message: name }).toEqual([]);
      }
    }

    await page.locator(BOARD).waitFor();
    await begin({ id, seated: seats[0].userId === me.id ? [me, other] : [other, me], page, rival });
    await fits('play', essentials);
    expect(await wakeLocks()).toBeGreaterThan(0);

    await eventually(async () => (await other.client.matches.get({ id })).commands.includes('leave'));
    await rival.command('leave');
    // A race goes on with one racer.
    if (game === 'submarine') await me.client.matches.command({ matchId: id, id: 'leave', command: 'leave' });
    await eventually(async () => (await me.client.stats.result({ id })).match);
    await other.client.rematches.agree({ id });
    await third.client.challenges.create({ userId: me.id, game: 'chess' });
    await page.getByText('You are offered a rematch').waitFor();
    await button(page, 'A challenge').waitFor();
    await fits('result', terms.rated ? [RESULT, `${RESULT} [title=Rating]`] : [RESULT]);
    await expect.poll(wakeLocks).toBe(0);
    await button(page, 'A challenge').tap();
    await button(page.getByRole('region', { name: `${third.name} challenges you` }), 'Decline').tap();

    await page.getByRole('link', { name: 'Replay' }).tap();
    const controls = page.getByRole('region', { name: 'Replay controls' });
    const places = () =>
      Promise.all([controls.getByRole('slider'), button(controls, 'Step back')].map((each) => each.boundingBox()));
    for (const size of PHONE_SIZES) {
      await page.setViewportSize(size);
      await button(controls, 'Go to the start').tap();
      await page.locator(RESULT).waitFor({ state: 'detached' });
      await expect.poll(() => misfitsIn(page, [BOARD])).toEqual([]);
      const before = await places();
      await button(controls, 'Go to the end').tap();
      await page.locator(RESULT).waitFor();
      await expect.poll(() => misfitsIn(page, [BOARD, RESULT])).toEqual([]);
      expect(await places()).toEqual(before);
    }
  },
);

async function expectFitAtEachSize(page, essentials) {
  for (const size of PHONE_SIZES) {
    await page.setViewportSize(size);
    await expect
      .poll(() => misfitsIn(page, [BOARD, ...essentials]), { message: `${page.url()} at ${size.width}` })
      .toEqual([]);
  }
}

test('the fullest sheets fit too: eight racers’ times, four players’ scores, and a fight’s settings', async () => {
  const me = await club.guest();
  const page = await openPage(club, me, { ...PHONE, reducedMotion: 'reduce' });
  await slowFrames(page);
  const { games } = await me.client.games.list();
  async function againstBots(game, count, options) {
    const bot = { type: 'bot', bot: games.find(({ id }) => id === game).defaultBot };
    return (await me.client.matches.create({ game, options, seats: [{ type: 'me' }, ...Array(count).fill(bot)] })).id;
  }

  const race = me.client.joinMatch(await againstBots('submarine', 7, { course: 'harbour' }));
  onTestFinished(() => race.close());
  const { id } = await race.until();
  race.socket.send({ type: 'ready' });
  race.socket.send(encodeInput({ seat: 0, serial: 1, tick: 0, input: READY | UP }));
  await race.until(({ commands }) => commands.includes('leave'));
  await race.command('leave');
  await page.goto(`/matches/${id}`);
  await expectFitAtEachSize(page, [RESULT, 'section tbody tr:nth-child(8)']);
  await button(page, 'More').tap();
  await page.getByRole('dialog').getByRole('combobox').waitFor();
  expect(await page.getByRole('dialog').locator('ol > li').count()).toBe(8);

  const prepared = { table: [], racks: [['r1', 'r2', 'r3'], ['k1'], ['k2'], ['k3']], opened: true };
  const round = await againstBots('rummi', 3, { prepared });
  await act(me, round, { type: 'play', table: [['r1a', 'r2a', 'r3a']] });
  await page.goto(`/matches/${round}`);
  await expectFitAtEachSize(page, [RESULT, 'section tbody tr:nth-child(4)']);

  for (const mode of ['versus', 'tournament']) {
    await page.goto(`/games/fighter/${mode}`);
    await button(page, 'Start').waitFor();
    await expectFitAtEachSize(page, []);
  }
});
