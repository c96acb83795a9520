import { fastRandom } from '@ludoteca/engine';
import { expect, test } from 'vitest';
import { squaresOf } from '../../rules/track';
import { randomTrack, TRACKS } from '../../rules/tracks';
import { courseOf, foldedCourseOf, placesOf, turnedTo } from './course';
import { groundFilling, groundOf, middleOf, poseAlong } from './geometry';

/** The board's room at 360 × 640, 390 × 720 and 844 × 390. */
const ROOMS = [
  { width: 352, height: 280 },
  { width: 382, height: 360 },
  { width: 492, height: 338 },
];

/** The share of the picture that is track, where a curve is a quarter of a circle. */
function covered(ground) {
  const places = placesOf(ground).reduce((sum, { shape }) => sum + (shape === 'straight' ? 1 : Math.PI / 4), 0);
  return (places * ground.stretch.x * ground.stretch.y) / (ground.width * ground.height);
}

test('a track is turned whole, so left stays left', () => {
  const wide = courseOf(TRACKS.teda);
  expect(turnedTo('wide', wide)).toBe(wide);
  const ground = groundOf(TRACKS.teda);
  const tall = { ...ground, ...turnedTo('tall', wide) };
  for (const square of squaresOf(TRACKS.teda)) {
    const { x, y } = middleOf(ground, square);
    expect(middleOf(tall, square)).toMatchObject({ x: expect.closeTo(-y), y: expect.closeTo(x) });
  }
});

test.each(Object.keys(TRACKS))('on a phone %s covers three quarters of its picture or more', (name) => {
  const course = turnedTo('wide', foldedCourseOf(TRACKS[name]));
  for (const room of ROOMS) {
    expect(covered(groundFilling(room, course))).toBeGreaterThan(0.75);
  }
});

test('a folded track keeps every shape, is unbroken, never crosses itself, and stays in its picture', () => {
  for (let seed = 0; seed < 20; seed++) {
    const track = randomTrack(4 + (seed % 4), fastRandom(seed));
    const ground = groundFilling(ROOMS[0], turnedTo('wide', foldedCourseOf(track)));
    expect(ground.legs.map((leg) => [...new Set(leg.map(({ shape }) => shape))])).toEqual(
      track.map(({ shape }) => [shape]),
    );
    expect(new Set(placesOf(ground).map(({ x, y }) => `${x} ${y}`)).size).toBe(placesOf(ground).length);
    const legs = [ground.start, ...ground.legs, ground.finish];
    for (const [before, leg] of legs.slice(1).entries()) {
      const { x, y } = poseAlong(ground, legs[before], 1, 0);
      expect(poseAlong(ground, leg, 0, 0)).toMatchObject({ x: expect.closeTo(x), y: expect.closeTo(y) });
      expect(
        Math.min(x - ground.left, y - ground.top, ground.left + ground.width - x, ground.top + ground.height - y),
      ).toBeGreaterThan(0);
    }
  }
});
