import { fastRandom } from '@ludoteca/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut, overlapsItself, poseOn } from './layout';
import { movesOf } from './movement';
import { moveTo, newRace } from './race';
import { canTrap, isOpen, squaresOf } from './track';
import { randomTrack, TRACKS } from './tracks';

const ONE_STEP = { red: [{ face: 1 }], black: { face: 1 } };
const bare = (...shapes) => shapes.map((shape) => ({ shape, rocks: [] }));

/** Asks the movement rules and the drawn geometry, not the checks that the generator uses. */
function expectSound(track) {
  const squares = squaresOf(track);
  const places = ['nest', ...squares.filter((square) => isOpen(track, square))];
  expect(places.filter((place) => movesOf(moveTo(newRace(track), 1, place), ONE_STEP, 1).length === 0)).toEqual([]);

  const layout = layOut(track);
  const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const poses = squares.map(({ row, lane }) =>
    poseOn(layout.tiles[Math.floor(row / 3)], ((row % 3) + 0.5) / 3, (lane + 0.5) / 3),
  );
  expect(Math.min(...poses.flatMap((a, index) => poses.slice(index + 1).map((b) => gap(a, b))))).toBeGreaterThan(0.08);
  const chain = [layout.start, ...layout.tiles, layout.finish];
  const seams = chain.slice(1).map((tile, index) => gap(poseOn(chain[index], 1, 0), poseOn(tile, 0, 0)));
  expect(Math.max(...seams)).toBeCloseTo(0);
}

test.each([
  ['teda', 3, 1],
  ['nuba', 1, 3],
  ['noamomi', 3, 4],
])('%s has %i straights and %i curves, and is sound', (name, straights, curves) => {
  const track = TRACKS[name];
  expect(track.filter(({ shape }) => shape === 'straight')).toHaveLength(straights);
  expect(track).toHaveLength(straights + curves);
  expect([canTrap(track), overlapsItself(track)]).toEqual([false, false]);
  expectSound(track);
});

test('no random track traps an ostrich or crosses itself', () => {
  const property = fc.property(fc.integer(), fc.integer({ min: 4, max: 7 }), (seed, tiles) => {
    const track = randomTrack(tiles, fastRandom(seed));
    expect(track).toHaveLength(tiles);
    expectSound(track);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the checks reject a rock within a curve, a walled corner and a loop', () => {
  expect(canTrap([{ shape: 'left', rocks: [{ row: 1, lane: 1 }] }])).toBe(true);
  expect(canTrap([{ shape: 'straight', rocks: [0, 1].map((lane) => ({ row: 1, lane })) }])).toBe(true);
  expect(overlapsItself(bare('left', 'left', 'left'))).toBe(true);
});

test('a left curve turns up the screen, and a right curve down', () => {
  expect(layOut(bare('left')).finish).toMatchObject({ x: 1, y: -1, heading: -90 });
  expect(layOut(bare('right')).finish).toMatchObject({ x: 1, y: 1, heading: 90 });
});
