import { expect, test } from 'vitest';
import { overlapsItself } from '../../rules/layout';
import { movesOf } from '../../rules/movement';
import { squaresOf } from '../../rules/track';
import { TRACKS } from '../../rules/tracks';
import { foldedCourseOf, turnedTo } from './course';
import { groundFilling, groundOf, middleOf, spotOf } from './geometry';
import { distance, layOutMarks } from './mark-layout';

const bare = (shapes) => shapes.map((shape) => ({ shape, rocks: [] }));
const extended = (tracks) => tracks.flatMap((shapes) => ['straight', 'left', 'right'].map((next) => [...shapes, next]));
const isLeftHanded = (shapes) => shapes.find((shape) => shape !== 'straight') !== 'right';

/** Every run of four tiles but mirror images, the named tracks, and the longest that the box can make. */
const tracks = [
  ...extended(extended(extended(extended([[]]))))
    .filter(isLeftHanded)
    .map(bare),
  ...Object.values(TRACKS),
  bare(['straight', 'straight', 'straight', 'straight', 'left', 'right', 'right']),
  bare(['right', 'straight', 'straight', 'straight', 'straight', 'left', 'right']),
].filter((track) => !overlapsItself(track));

/** The spots of ostrich 1's moves and of its black die, from every square, with all the sixes that each roll allows. */
function* offers(track, ground) {
  for (const position of ['nest', ...squaresOf(track)]) {
    const positions = { 1: position, 2: 'nest', 3: 'nest', 4: 'nest', 5: 'nest' };
    const { x, y } = spotOf(ground, 1, position, 0);
    for (let ones = 1; ones <= 6; ones++) {
      const red = Array.from({ length: 6 }, (_, die) => ({ face: die < ones ? 1 : 6 }));
      const moves = movesOf({ track, positions, scared: [], podium: [] }, { red }, 1);
      yield [...moves.map(({ path }) => middleOf(ground, path.at(-1))), { x: x - 0.17, y: y - 0.22 }];
    }
  }
}

const closest = (points) =>
  Math.min(...points.flatMap((a, index) => points.slice(0, index).map((b) => distance(a, b))));

test.each([
  [
    'the smallest phone',
    352,
    (track) => groundFilling({ width: 352, height: 230 }, turnedTo('wide', foldedCourseOf(track))),
  ],
  ['a laptop', 900, groundOf],
])('on %s no two marks overlap, and all are in view and 44 px wide', (_, boxPx, groundFor) => {
  let crowded = 0;
  for (const track of tracks) {
    const ground = groundFor(track);
    const { left, top, width, height } = ground;
    const boardPx = boxPx * Math.min(1, width / height);
    const faulty = [...offers(track, ground)].filter((spots) => {
      const { size, places } = layOutMarks(ground, spots, boardPx);
      if (closest(spots) < size) crowded++;
      const isOutside = ({ x, y }) => Math.min(x - left, y - top, left + width - x, top + height - y) < size / 2;
      return closest(places) < size || places.some(isOutside) || Math.round((size * boardPx) / width) < 44;
    });
    expect(faulty.length, track.map(({ shape }) => shape).join()).toBe(0);
  }
  expect(crowded).toBeGreaterThan(500);
});

test('on a board with no room for them all, marks shrink rather than touch', () => {
  const track = bare(Array(4).fill('straight'));
  const ground = groundOf(track);
  const [spots] = offers(track, ground);
  const { size, places } = layOutMarks(ground, spots, 150);
  expect(places).toHaveLength(19);
  expect(closest(places)).toBeGreaterThanOrEqual(size);
});

test('marks that have room stay on their squares', () => {
  const ground = groundOf(TRACKS.teda);
  const spots = squaresOf(TRACKS.teda.slice(0, 2)).map((square) => middleOf(ground, square));
  expect(layOutMarks(ground, spots, 900).places).toEqual(spots.map(({ x, y }) => ({ x, y })));
});
