import { fastRandom } from '@ludoteca/engine';
import { expect, test } from 'vitest';
import { judgePlay } from '../../rules/judge';
import { sets, tiles } from '../../rules/testing';
import { isJoker, numberOf, TILES } from '../../rules/tiles';
import { bestPlay } from '.';

/** The most that these tiles are worth as one set, or 0. It shares no code with the rules. */
function worth(set) {
  const real = set.filter((tile) => tile[0] !== 'J');
  const numbers = real.map((tile) => Number.parseInt(tile.slice(1), 10));
  const colours = new Set(real.map((tile) => tile[0])).size;
  const different = new Set(numbers).size;
  const size = set.length;
  if (size < 3) return 0;
  const group = size <= 4 && different === 1 && colours === real.length ? numbers[0] * size : 0;
  const top = Math.min(13, Math.min(...numbers) + size - 1);
  const isRun = colours === 1 && different === real.length && Math.max(...numbers) <= top && size <= 13;
  return Math.max(group, isRun ? size * top - (size * (size - 1)) / 2 : 0);
}

/** Tries every way to part every subset of the tiles into sets. */
function bruteForce({ table, rack, opened }) {
  const fixed = opened ? table.flat() : [];
  const all = [...fixed, ...rack];
  const subset = (mask) => all.filter((_, index) => mask & (1 << index));
  const valid = Array.from({ length: 1 << all.length }, (_, mask) => [mask, worth(subset(mask))]).filter(([, w]) => w);
  const points = new Map([[0, 0]]);
  const required = (1 << fixed.length) - 1;
  let most = 0;
  for (let mask = 0; mask < 1 << all.length; mask++) {
    if (!points.has(mask)) continue;
    if ((mask & required) === required && (opened || points.get(mask) >= 30)) {
      most = Math.max(most, subset(mask).length - fixed.length);
    }
    for (const [set, value] of valid) {
      if (!(set & mask)) points.set(set | mask, Math.max(points.get(set | mask) ?? 0, points.get(mask) + value));
    }
  }
  return most;
}

/** Up to 11 tiles from a few neighbouring numbers and colours, so that they combine in many ways. */
function smallPosition(random) {
  const span = 3 + random.int(4);
  const low = 1 + random.int(14 - span);
  const colours = random.shuffle([...'kbgr']).slice(0, 1 + random.int(4));
  const isNear = (tile) => colours.includes(tile[0]) && numberOf(tile) >= low && numberOf(tile) < low + span;
  let box = random.shuffle(TILES.filter((tile) => (isJoker(tile) ? random.int(3) > 0 : isNear(tile))));
  const table = [];
  for (let tries = 0; tries < 40 && table.length < 2; tries++) {
    const size = 3 + random.int(2);
    if (worth(box.slice(0, size))) table.push(box.splice(0, size));
    box = random.shuffle(box);
  }
  const opened = random.int(3) > 0;
  return { table, rack: box.slice(0, 1 + random.int(opened ? 11 - table.flat().length : 10)), opened };
}

test('the solver agrees with brute force, and the rules accept its turns', () => {
  const random = fastRandom(2016);
  const met = { jokerOnTable: 0, opening: 0, tooLowToOpen: 0, tilesLeftOver: 0 };
  for (let trial = 0; trial < 1500; trial++) {
    const position = smallPosition(random);
    const play = bestPlay(position);
    expect(play?.laid.length ?? 0, JSON.stringify(position)).toBe(bruteForce(position));
    if (play) expect(judgePlay(position, play.table).laid.toSorted()).toEqual(play.laid.toSorted());
    if (play && position.opened && position.table.flat().some(isJoker)) met.jokerOnTable++;
    if (play && !position.opened) met.opening++;
    if (!play && !position.opened && bestPlay({ ...position, table: [], opened: true })) met.tooLowToOpen++;
    if (play && play.laid.length < position.rack.length) met.tilesLeftOver++;
  }
  expect(Math.min(...Object.values(met)), JSON.stringify(met)).toBeGreaterThan(20);
});

test('jokers can take three and four runs of one colour through one number', () => {
  expect(bestPlay({ table: sets('r3 r4 r5 | r5b r6 r7'), rack: tiles('r4b J r6b'), opened: true }).laid.length).toBe(3);
  const rack = tiles('r3 r3b r4 r4b r5 r5b r6 r6b r7 r7b J Jb');
  expect(bestPlay({ table: [], rack, opened: false }).laid.length).toBe(12);
});

test('the whole box can be laid at once', () => {
  expect(bestPlay({ table: [], rack: TILES, opened: false }).laid.length).toBe(106);
});

test('sets that the turn does not need stay as they are', () => {
  const table = sets('k1 k2 k3 | b1 b2 b3 | g1 g2 g3 | r9 r10 r11');
  expect(bestPlay({ table, rack: tiles('r12'), opened: true }).table).toEqual(
    sets('k1 k2 k3 | b1 b2 b3 | g1 g2 g3 | r9 r10 r11 r12'),
  );
});
