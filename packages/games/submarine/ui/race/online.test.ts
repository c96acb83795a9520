import { fastRandom, TICKS_PER_SECOND } from '@ludoteca/engine';
import { playOverLinks } from '@ludoteca/engine/conformance';
import { beforeAll, describe, expect, test } from 'vitest';
import { bots } from '../../bots';
import { courseOf } from '../../rules/courses';
import { READY, RIGHT } from '../../rules/input';
import { longestStep, POOR_LINK, raceOnline } from '../../testing/online';
import { raceOn } from '../../testing/races';
import { Lookout } from './happenings';

describe('over a link of 150 ms, with 30 ms of jitter and half-second stalls', () => {
  const heard = [];
  let race;
  beforeAll(() => {
    const lookout = new Lookout(courseOf('mill'));
    race = raceOnline('mill', POOR_LINK, (seat, { state }) => seat === 0 && heard.push(...lookout.watch(state)));
  });

  test('everyone finishes, and ends on the server’s checksum without a resync', () => {
    expect(race.server.state.submarines.map(({ status }) => status)).toEqual(Array(4).fill('finished'));
    for (const { session, resyncs } of race.clients) {
      expect([session.confirmed.checksum(), resyncs]).toEqual([race.server.checksum(), 0]);
    }
  });

  test('rivals glide where corrections would make them jump', () => {
    expect(longestStep(race.trails.map(({ raw }) => raw))).toBeGreaterThan(60);
    // A quarter of a submarine's length. With a current behind it, one covers 9 pixels a frame of its own accord.
    expect(longestStep(race.trails.map(({ drawn }) => drawn))).toBeLessThan(20);
  });

  test('each call, checkpoint and finish is heard once, whatever was rolled back', () => {
    const count = (wanted) => heard.filter(({ type, seat }) => type === wanted && seat === 0).length;
    expect(['count', 'go', 'checkpoint', 'lap', 'finish'].map(count)).toEqual([3, 1, 10, 1, 1]);
  });

  test('each client is sent under 500 bytes a second', () => {
    const seconds = race.server.tick / TICKS_PER_SECOND;
    for (const { bytesReceived } of race.clients) expect(bytesReceived / seconds).toBeLessThan(500);
  });

  test('a player’s own input shows on the next frame', () => {
    const speeds = [];
    const pilot = {
      input: ({ phase, tick, startTick }) => (phase === 'racing' && tick > startTick + 30 ? RIGHT : READY),
    };
    const onFrame = ({ state }, input) => speeds.push([input, state.submarines[0].vx]);
    playOverLinks(raceOn('harbour').world, [{ pilot, link: POOR_LINK, onFrame }]);
    const pressed = speeds.findIndex(([input]) => input === RIGHT);
    expect(speeds[pressed - 1][1]).toBe(0);
    expect(speeds[pressed][1]).toBeGreaterThan(0);
  });

  test('a silent player does not hold up the rest, and a hidden tab catches up', () => {
    const { world } = raceOn('harbour', { seats: 3 });
    const racer = (seat) => ({ link: POOR_LINK, pilot: bots.captain.start(seat, world.assets, fastRandom(seat)) });
    const { server } = playOverLinks(world, [
      racer(0),
      { ...racer(1), isVisible: (nowMs) => nowMs < 27_000 || nowMs > 33_000 },
      { ...racer(2), isVisible: () => false },
    ]);
    expect(server.state.submarines.map(({ status }) => status)).toEqual(['finished', 'finished', 'wrecked']);
  });
});
