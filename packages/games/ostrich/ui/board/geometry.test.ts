import { expect, test } from 'vitest';
import { poseOf } from '../../rules/layout';
import { squaresOf } from '../../rules/track';
import { TRACKS } from '../../rules/tracks';
import { clearingOf, groundOf, turnedTo } from './geometry';

test('a track is turned whole, so left stays left', () => {
  const wide = groundOf(TRACKS.teda);
  const tall = turnedTo('tall', wide);
  expect(tall.height).toBeCloseTo(wide.width);
  expect(turnedTo('wide', wide)).toBe(wide);
  for (const square of squaresOf(TRACKS.teda)) {
    const { x, y } = poseOf(wide, square);
    expect(poseOf(tall, square)).toMatchObject({ x: expect.closeTo(-y), y: expect.closeTo(x) });
  }
});

test('a clearing lies only where the track leaves four places free', () => {
  expect(clearingOf(groundOf(TRACKS.teda))).toEqual({ x: 1.5, y: 1.5 });
  expect(clearingOf(groundOf(TRACKS.noamomi))).toBeUndefined();
});
