import { expect, test } from 'vitest';
import { PLANS } from '../../rules/courses';
import { Camera, SHOWN_SKY } from './camera';

const settle = (camera, place, velocity, aspect = 16 / 9) => camera.follow(place, velocity, aspect, 60_000);

test('the camera centres a submarine at rest, and leads one at speed', () => {
  const place = { x: 3000, y: 1500 };
  const middle = ({ x, width }) => x + width / 2;
  expect(middle(settle(new Camera(PLANS.abyss), place, { x: 0, y: 0 }))).toBeCloseTo(3000);
  expect(middle(settle(new Camera(PLANS.abyss), place, { x: 6, y: 0 }))).toBeGreaterThan(3150);
  expect(middle(settle(new Camera(PLANS.abyss), place, { x: -6, y: 0 }))).toBeLessThan(2850);
});

test.each([0.3, 0.68, 16 / 9, 5])('at an aspect of %d it stops at every edge of the map', (aspect) => {
  for (const plan of Object.values(PLANS)) {
    const first = settle(new Camera(plan), { x: 0, y: -300 }, { x: -9, y: -9 }, aspect);
    const last = settle(new Camera(plan), { x: plan.width, y: plan.depth }, { x: 9, y: 9 }, aspect);
    expect([first.x, first.y]).toEqual([0, -SHOWN_SKY]);
    expect(last.x + last.width).toBeCloseTo(plan.width);
    expect(last.y + last.height).toBeCloseTo(plan.depth);
  }
});
