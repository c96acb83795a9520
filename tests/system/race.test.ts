import { openSession } from '@ludoteca/client/realtime';
import { fastRandom, TICK_MS, TICKS_PER_SECOND, verifyReplay } from '@ludoteca/engine';
import { MatchStore } from '@ludoteca/match-store';
import game from '@ludoteca/submarine/rules';
import server from '@ludoteca/submarine/server';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startClub } from '../support/club';
import { logServersOf } from '../support/log-servers';
import { meetAtTable } from '../support/matches';

let club;
beforeAll(async () => {
  club = await startClub({ simulations: 2 });
});
afterAll(() => club?.stop());

/** Plays a seat through the SDK as a browser would, and notes what comes down the socket. */
async function takeSeat({ client }, matchId, seat) {
  const connection = client.joinMatch(matchId);
  const session = await openSession(connection, game);
  const pilot = server.bots.pilot.start(seat, session.world.assets, fastRandom(seat));
  const racer = { connection, session, bytes: 0, snapshots: [], framesAt: [] };
  connection.realtime.listen((message) => {
    if (message instanceof Uint8Array) {
      // With the WebSocket frame's own header.
      racer.bytes += message.length + 2;
      racer.framesAt.push({ tick: session.confirmed.tick, ms: performance.now() });
    } else {
      racer.snapshots.push({ tick: message.tick, framesBefore: racer.framesAt.length });
    }
  });
  let seen = session.confirmed.state;
  const timer = setInterval(() => {
    const input = pilot.input(seen);
    seen = session.frame(performance.now(), () => input).state;
  }, TICK_MS);
  onTestFinished(() => {
    clearInterval(timer);
    connection.close();
  });
  return racer;
}

async function nodeHolding(matchId) {
  const url = await new MatchStore(await logServersOf(club)).nodes.locate(matchId);
  return club.processes('simulation').find(({ port }) => club.isSingleProcess || port === Number(new URL(url).port));
}

test('a four-player race survives kill -9 on its node, and pays once', { timeout: 240_000 }, async ({ annotate }) => {
  const players = [await club.register(), await club.register(), await club.register(), await club.register()];
  const id = await meetAtTable(players, 'submarine', { course: 'harbour' });
  const racers = await Promise.all(players.map((player, seat) => takeSeat(player, id, seat)));
  const [first] = racers;
  await expect.poll(() => first.session.confirmed.state.submarines[0].splits.length).toBeGreaterThan(0);

  const { pid } = await nodeHolding(id);
  const snapshotsBefore = first.snapshots.length;
  process.kill(pid, 'SIGKILL');
  const killedMs = performance.now();
  const endings = await Promise.all(
    racers.map(({ connection }) => connection.until(({ status }) => status !== 'active')),
  );

  const resumed = first.snapshots[snapshotsBefore];
  const ticksLost = first.framesAt[resumed.framesBefore - 1].tick - resumed.tick;
  const outageMs = first.framesAt[resumed.framesBefore].ms - killedMs;
  const seconds = first.session.confirmed.tick / TICKS_PER_SECOND;
  const bytesPerSecond = Math.max(...racers.map(({ bytes }) => bytes)) / seconds;
  await annotate(
    `racing again after ${Math.round(outageMs)} ms, ${ticksLost} ticks back; ${Math.round(bytesPerSecond)} B/s`,
  );
  expect(ticksLost).toBeLessThanOrEqual(TICKS_PER_SECOND / 2);
  expect(bytesPerSecond).toBeLessThan(500);

  const { outcome } = endings[0];
  expect(endings.map((ending) => ending.outcome)).toEqual(Array(4).fill({ reason: 'finished', ranks: outcome.ranks }));
  await expect.poll(() => racers.map(({ session }) => session.confirmed.state.phase)).toEqual(Array(4).fill('over'));
  expect(new Set(racers.map(({ session }) => session.confirmed.checksum())).size).toBe(1);
  await verifyReplay(game, await players[0].client.matches.replay({ id }));

  const { state, world } = first.session.confirmed;
  const earned = world.rules.achievements(state, outcome, world.assets);
  for (const [seat, { client }] of players.entries()) {
    const payments = async () => (await client.points.ledger()).entries.map(({ matchId, amount }) => [matchId, amount]);
    await expect.poll(payments).toEqual([[id, earned[seat].points]]);
  }
  const { entries } = await club
    .visitor()
    .leaderboards.get({ game: 'submarine', kind: 'time', board: 'harbour-stock' });
  const times = earned.map(({ records }) => records['harbour-stock']).sort((a, b) => a - b);
  expect(entries.map(({ value, matchId }) => [value, matchId])).toEqual(times.map((time) => [time, id]));

  // Last place pays for either of these upgrades, but never for both.
  const { client } = players[outcome.ranks.indexOf(Math.max(...outcome.ranks))];
  const tabs = ['turtle-speed', 'turtle-acceleration'].map((good) =>
    client.shop.buy({ game: 'submarine', basket: { [good]: 1 } }),
  );
  expect((await Promise.allSettled(tabs)).map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});
