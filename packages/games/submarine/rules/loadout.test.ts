import { checkSetup } from '@ludoteca/engine';
import { expect, test } from 'vitest';
import submarine from '.';
import { MODELS, STOCK, specsOf } from './craft';
import { craftOf, FACTORY_PAINT } from './loadout';

const paint = { nose: 'red', body: 'yellow', tail: 'blue' };
const holdings = {
  goods: { 'turtle-speed': 2, 'ictineo-hull': 5 },
  save: { version: 1, model: 'turtle', paints: { turtle: paint } },
};

test('a loadout has the chosen submarine, its paint and its own upgrades', () => {
  expect(submarine.loadout(holdings, {})).toEqual({ model: 'turtle', paint, levels: { ...STOCK, speed: 2 } });
});

test('without upgrades the paint stays', () => {
  expect(submarine.loadout(holdings, { upgrades: false })).toEqual({ model: 'turtle', paint, levels: STOCK });
  expect(craftOf(submarine.loadout(holdings, {}), 0, false).specs).toEqual(specsOf('turtle', STOCK));
});

test.each([
  null,
  'fast',
  [],
  { version: 2, model: 'turtle' },
  { version: 1, model: '__proto__' },
  { version: 1, model: 'ictineo', levels: { speed: 5 }, paints: { ictineo: { nose: '<script>' } } },
])('a save of %j gains nothing', (save) => {
  const { model, paint, levels } = submarine.loadout({ goods: {}, save }, {});
  expect({ model, levels }).toEqual({ model: 'ictineo', levels: STOCK });
  expect([null, FACTORY_PAINT.ictineo]).toContainEqual(paint);
});

test('no submarine is at least as good as another in everything', () => {
  for (const one of MODELS) {
    for (const other of MODELS.filter((model) => model !== one)) {
      const [a, b] = [specsOf(one, STOCK), specsOf(other, STOCK)];
      expect(a.speed < b.speed || a.acceleration < b.acceleration || a.hull < b.hull).toBe(true);
    }
  }
});

test('an expedition takes one seat', () => {
  expect(checkSetup(submarine, { course: 'coral' }, 1)).toHaveProperty('options');
  expect(checkSetup(submarine, { course: 'coral' }, 2)).toEqual({
    refused: 'expedition-for-one',
    detail: expect.stringMatching('for one player'),
  });
});
