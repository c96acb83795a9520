import { describe, expect, test } from 'vitest';
import { movesOf } from './movement';
import { newRace, samePosition } from './race';

// Ostriches run from left to right, a lane to a line, and a space parts the tiles.
// `.` is a straight square, `~` a curve square, `#` a rock, and a digit an ostrich; those not drawn are in their nests.
// `*` marks each square that ostrich 1 can reach, and a closing `>` the finish, when it can reach that.

function read(drawing) {
  const lanes = drawing.trim().split(/\s*\n\s*/);
  const cells = lanes.flatMap((line, lane) => [...line.replace(/[ >]/g, '')].map((mark, row) => ({ mark, row, lane })));
  const squares = (mark) => cells.filter((cell) => cell.mark === mark).map(({ row, lane }) => ({ row, lane }));
  const track = Array.from({ length: cells.length / 9 }, (_, tile) => {
    const onTile = ({ row }) => Math.floor(row / 3) === tile;
    const rocks = squares('#').filter(onTile);
    return {
      shape: squares('~').some(onTile) ? 'left' : 'straight',
      rocks: rocks.map(({ row, lane }) => ({ row: row % 3, lane })),
    };
  });
  const positions = Object.fromEntries([1, 2, 3, 4, 5].map((ostrich) => [ostrich, squares(`${ostrich}`)[0] ?? 'nest']));
  return {
    race: { ...newRace(track), positions },
    marked: [...squares('*'), ...(drawing.includes('>') ? ['finish'] : [])],
  };
}

const dice = (faces) => ({ red: [...faces].map((face) => ({ face: Number(face) })), black: { face: 1 } });
const sorted = (places) => places.map((place) => JSON.stringify(place)).sort();

const CASES = [
  [
    'a nest opens on every free lane',
    '1',
    `
    *..
    #..
    *..`,
  ],
  [
    'a hop from a nest goes straight on',
    '1',
    `
    2*.
    *..
    3#.`,
  ],
  [
    'a step goes straight or diagonally',
    '1',
    `
    .*.
    1*.
    .*.`,
  ],
  [
    'a move takes exactly one step for each die',
    '112345',
    `
    ..* ...
    1.* ...
    ..* ...`,
  ],
  [
    'a step from a curve keeps its lane',
    '11',
    `
    ~~~ ...
    ~1~ *..
    ~~~ ...`,
  ],
  [
    'a step onto a curve may change lane',
    '11',
    `
    ..1 ~*~
    ... ~*~
    ... ~~~`,
  ],
  [
    'a rock can be neither stood on nor hopped',
    '1',
    `
    .*.
    1#.
    .*.`,
  ],
  [
    'a hop keeps its direction',
    '1',
    `
    13*
    .2.
    ..*`,
  ],
  [
    'a hop cannot leave the track or land on an ostrich',
    '1',
    `
    .2.
    134
    .*.`,
  ],
  [
    'hops chain',
    '11',
    `
    ~~~ ~~~
    12~ 3*~
    ~~~ ~~~`,
  ],
  [
    'each six is an optional step',
    '166',
    `
    ~~~ ~~~
    1** *~~
    ~~~ ~~~`,
  ],
  [
    'sixes alone move nobody',
    '666',
    `
    ...
    1..
    ...`,
  ],
  [
    'a blocked ostrich has no move',
    '16',
    `
    ~~~
    123
    ~~~`,
  ],
  [
    'a move that cannot take all its steps is no move',
    '11',
    `
    ~~~ ~~~
    1~2 3~~
    ~~~ ~~~`,
  ],
  [
    'crossing the finish ends a move with steps to spare',
    '1111',
    `
    ...
    .1. >
    ...`,
  ],
  [
    'a hop may cross the finish',
    '1',
    `
    ~~~
    ~12 >
    ~~~`,
  ],
  [
    'an ostrich may leave its sixes and stop short of the finish',
    '16',
    `
    ..*
    .1* >
    ..*`,
  ],
];

describe('movement', () => {
  test.each(CASES)('%s', (_, faces, drawing) => {
    const { race, marked } = read(drawing);
    expect(sorted(movesOf(race, dice(faces), 1).map(({ to }) => to))).toEqual(sorted(marked));
  });

  test('a scared ostrich cannot move, but can be hopped, and the path says so', () => {
    const race = { ...read('~~~ ~~~\n12~ ~~~\n~~~ ~~~').race, scared: [2] };
    expect(movesOf(race, dice('126'), 2)).toEqual([]);
    expect(movesOf(race, dice('126'), 1).find(({ to }) => samePosition(to, { row: 3, lane: 1 }))).toMatchObject({
      sixes: 1,
      path: [
        { row: 2, lane: 1, over: 2 },
        { row: 3, lane: 1, over: null },
      ],
    });
  });
});
