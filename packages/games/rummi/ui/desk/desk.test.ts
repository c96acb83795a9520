import { fastRandom } from '@ludoteca/engine';
import { describe, expect, test } from 'vitest';
import { bestPlay } from '../../bots/solver';
import { sets, tiles } from '../../rules/testing';
import { TILES } from '../../rules/tiles';
import { closeUpAt, slid } from './close-up';
import { arrange, proposalOf, rackOf } from './desk';
import { aimAt, feltHeight, middleOf, tileSize } from './geometry';
import { isInside, pieceAt, piecesOf } from './layout';
import { commit, preview, setAround, sort, tailFrom, undo } from './moves';
import { dropOnRack } from './rack-layout';
import { dropOnTable } from './table-drop';

const GRID = { columns: 10, rows: 2 };
const PHONE = { width: 344, height: 460 };
const LAPTOP = { width: 900, height: 540 };

/** Rows are parted by `/`, and `.` is an empty cell. */
const layout = (text) =>
  text
    .split('/')
    .flatMap((line, row) => tiles(line).flatMap((piece, column) => (piece === '.' ? [] : { piece, row, column })));
const drawn = (spots) =>
  Array.from({ length: GRID.rows }, (_, row) =>
    Array.from({ length: GRID.columns }, (_, column) => pieceAt(spots, { row, column })?.replace(/a$/, '') ?? '.')
      .join(' ')
      .replace(/( ?\.)+$/, ''),
  )
    .join(' / ')
    .replace(/ \/ $/, '');
const drop = (pieces, aim) => ({ pieces: tiles(pieces), row: 0, aim, grip: 0 });
const scene = (fields) => ({
  size: LAPTOP,
  round: 1,
  turn: 0,
  seat: 0,
  table: [],
  opened: true,
  draft: null,
  ...fields,
});

describe('on the table', () => {
  test.each([
    ['neighbours make room', 'k5 b5 g5 . r1 r2 r3', 'r5', 0.6, 'k5 r5 b5 g5 . r1 r2 r3'],
    ['a tile finds its place in a run', '. r4 r5 r6', 'r3', 2.2, 'r3 r4 r5 r6'],
    ['a tile bridges two runs', 'r1 r2 r3 . r5 r6 r7', 'r4', 3, 'r1 r2 r3 r4 r5 r6 r7'],
    ['a tile between two sets mends the broken one', 'r4 r5 r6 . k7 b7', 'r7', 3, 'r4 r5 r6 . r7 k7 b7'],
    ['a stranger beside a set stays apart', 'r4 r5 r6', 'k9', 3, 'r4 r5 r6 . k9'],
    ['a stranger dropped into a set stays there', 'r4 r5 r6', 'k9', 0.6, 'r4 k9 r5 r6'],
    ['a twin splits a run', 'r4 r5 r6 r7 r8', 'r6b', 2, 'r4 r5 r6 . r6b r7 r8'],
    ['a tail moved one cell splits a run', 'r1 r2 r3 r4 r5 r6', 'r4 r5 r6', 4, 'r1 r2 r3 . r4 r5 r6'],
    ['a joker moves along for the real tile', 'r4 J r6', 'r5', 1, 'r4 r5 r6 J'],
    ['a joker steps out of a full group', 'k5 b5 g5 J', 'r5', 2.9, 'k5 b5 g5 r5 . J'],
    ['a group closes up', 'k4 b4 g4 r4 . b5 b6', 'b4', 5, 'k4 g4 r4 . b4 b5 b6'],
    ['a tile moves along its own group', 'k4 b4 g4', 'b4', 2.3, 'k4 g4 b4'],
    [
      'a full row sends a set to the next',
      'r1 r2 r3 r4 r5 r6 . k5 b5 g5',
      'r7',
      5,
      'r1 r2 r3 r4 r5 r6 r7 / . . . . . . . k5 b5 g5',
    ],
  ])('%s', (_, before, pieces, aim, after) => {
    expect(drawn(dropOnTable(layout(before), drop(pieces, aim), GRID, []))).toBe(after);
  });

  test('nothing joins a set before the player has opened', () => {
    expect(drawn(dropOnTable(layout('r4 r5 r6'), drop('r7', 2), GRID, tiles('r4 r5 r6')))).toBe('r4 r5 r6 . r7');
  });
});

test('on the rack, tiles slide towards the gap that the moved one left', () => {
  expect(drawn(dropOnRack(layout('r1 r2 r3 r4 r5'), drop('r1', 1.8), GRID))).toBe('r2 r1 r3 r4 r5');
  expect(drawn(dropOnRack(layout('r1 r2 r3 r4 r5'), drop('r4', 0.6), GRID))).toBe('r1 r4 r2 r3 r5');
});

test('holding a tile takes the rest of its set', () => {
  const desk = arrange(null, scene({ table: sets('r1 r2 r3 r4'), rack: tiles('k2 k5 k6 k7 k11') }));
  expect(tailFrom(desk, 'r3a')).toEqual(tiles('r3 r4'));
  expect(tailFrom(desk, 'k5a')).toEqual(tiles('k5 k6 k7'));
  expect(setAround(desk, 'k7a')).toEqual(tiles('k5 k6 k7'));
});

test('a turn given up puts every tile back where it was', () => {
  const start = arrange(null, scene({ table: sets('r1 r2 r3 r4'), rack: tiles('k2 k5 b9') }));
  const moved = commit(start, preview(start, { ...drop('r4 k5', 0), zone: 'table' }, true));
  expect(preview(moved, { ...drop('r4', 0), zone: 'rack' }, true)).toBe('tile-taken');
  const next = arrange(moved, scene({ turn: 1, table: sets('r1 r2 r3 r4'), rack: tiles('k2 k5 b9 g1') }));
  expect(next.table).toEqual(start.table);
  expect(rackOf(next)).toEqual(expect.arrayContaining(rackOf(start)));
  expect(next.drawn[0]).toEqual(['g1a']);
});

test("another player's face-down tiles turn over where they lie", () => {
  const watching = arrange(null, scene({ rack: [], draft: [['?0', '?1', '?2']] }));
  const moved = {
    ...watching,
    table: layout('. ?0 ?1 ?2').map((spot) => ({ ...spot, piece: spot.piece.slice(0, 2) })),
  };
  expect(drawn(arrange(moved, scene({ rack: [], turn: 1, table: sets('r9 r10 r11') })).table)).toBe('. r9 r10 r11');
});

test('a table of 100 tiles fits a phone at 22 pixels a tile or more', () => {
  const { table } = bestPlay({ table: [], rack: fastRandom(1).shuffle(TILES).slice(0, 100), opened: true });
  let desk = null;
  for (const turn of table.keys()) {
    desk = arrange(desk, scene({ size: PHONE, turn, table: table.slice(0, turn + 1), rack: tiles('J') }));
  }
  expect(desk.table.length).toBe(100);
  expect(desk.tableZone.cellWidth).toBeGreaterThanOrEqual(22);
});

/** The board's room at 360 × 640, 390 × 720 and 844 × 390. */
const PHONE_BOARDS = [
  { width: 352, height: 406 },
  { width: 382, height: 486 },
  { width: 492, height: 338 },
];

test.each(PHONE_BOARDS)('on a board of $width × $height, a rack of up to 37 has tiles of 44 pixels', (size) => {
  let desk = arrange(null, scene({ rack: TILES.slice(0, 14) }));
  for (let count = 14; count <= 37; count++) {
    desk = arrange(desk, scene({ size, turn: count, rack: TILES.slice(0, count) }));
    expect(rackOf(desk).filter((spot) => isInside(spot, desk.rackZone))).toHaveLength(count);
    expect(Math.min(...Object.values(tileSize(desk.rackZone)))).toBeGreaterThanOrEqual(44);
    expect(Math.min(...Object.values(tileSize(desk.tableZone)))).toBeGreaterThanOrEqual(44);
  }
});

test.each(PHONE_BOARDS)('on a board of $width × $height, any tile of a full table comes up to 44 pixels', (size) => {
  const { table } = bestPlay({ table: [], rack: fastRandom(1).shuffle(TILES).slice(0, 90), opened: true });
  const desk = arrange(null, scene({ size, table, rack: tiles('J') }));
  const whole = desk.tableZone;
  expect(whole.cellWidth).toBeLessThan(30);
  for (const spot of desk.table) {
    const near = closeUpAt(whole, middleOf(whole, spot));
    expect(Math.min(...Object.values(tileSize(near)))).toBeGreaterThanOrEqual(44);
    expect(aimAt(near, middleOf(whole, spot))).toEqual({ row: spot.row, aim: expect.closeTo(spot.column) });
  }
  const far = slid(whole, closeUpAt(whole, { x: 100, y: 100 }), { x: -5000, y: -5000 });
  expect(far.x + far.columns * far.cellWidth).toBeCloseTo(size.width - 6);
  expect(far.y + far.rows * far.cellHeight).toBeCloseTo(feltHeight(size, desk.rackZone) - 6);
  // The button that leaves the close-up reaches 48 pixels down.
  expect(slid(whole, far, { x: 0, y: 5000 }).y).toBeCloseTo(50);
});

test('whatever is dropped, undone, sorted or resized, each tile has a cell of its own on the board', () => {
  for (let seed = 0; seed < 12; seed++) {
    const random = fastRandom(seed);
    const box = random.shuffle(TILES);
    const table = bestPlay({ table: [], rack: box.slice(0, 30 + random.int(40)), opened: true }).table;
    const rack = box.slice(70, 71 + random.int(35));
    let desk = arrange(null, scene({ size: PHONE, table, rack, opened: seed % 4 > 0 }));
    for (let step = 0; step < 80; step++) {
      const zone = random.pick(['table', 'table', 'rack']);
      const { rows, columns } = desk[`${zone}Zone`];
      const movable = desk.scene.opened ? [...table.flat(), ...rack] : rack;
      const pieces = random.int(2) ? tailFrom(desk, random.pick(movable)) : random.shuffle(movable).slice(0, 3);
      const aim = random.float() * (columns - 0.02) - 0.49;
      const after = preview(desk, { zone, pieces, row: random.int(rows), aim, grip: random.int(pieces.length) }, true);
      if (typeof after !== 'string') desk = commit(desk, after);
      if (step % 11 === 0) desk = undo(desk, 2);
      if (step % 13 === 0) desk = sort(desk, random.pick(['colour', 'number']));
      if (step % 17 === 0) desk = arrange(desk, { ...desk.scene, size: random.pick([PHONE, LAPTOP]) });

      expect([...piecesOf(desk.table), ...piecesOf(rackOf(desk))].sort()).toEqual([...table.flat(), ...rack].sort());
      for (const [spots, grid] of [
        [desk.table, desk.tableZone],
        [rackOf(desk), desk.rackZone],
      ]) {
        expect(spots.every((spot) => isInside(spot, grid) && pieceAt(spots, spot) === spot.piece)).toBe(true);
      }
    }
    expect(proposalOf(undo(desk, Number.POSITIVE_INFINITY))).toEqual(table);
    expect(piecesOf(rackOf(undo(desk, Number.POSITIVE_INFINITY))).sort()).toEqual(rack.toSorted());
  }
});

test.each([
  ['r4', 1, 'open-first'],
  ['r4', 3, 'open-first'],
  ['k9', 3, 'lands'],
  ['r4', 6, 'lands'],
  ['k9 b9 g9', 1, 'lands'],
])('before opening, %s put down %i columns along a run of three: %s', (pieces, offset, verdict) => {
  const desk = arrange(null, scene({ table: sets('r1 r2 r3'), rack: tiles('r4 k9 b9 g9'), opened: false }));
  const { row, column } = desk.table.find(({ piece }) => piece === 'r1a');
  const after = preview(desk, { ...drop(pieces, column + offset), row, zone: 'table' }, true);
  expect(typeof after === 'string' ? after : 'lands').toBe(verdict);
});
