import type { Random } from '@ludoteca/engine';
import type { Plant } from './colours';
import { circle, type Shape } from './hulls';

// Each grows up from the origin, and no two are alike.

const spread = (random: Random, reach: number) => random.int(2 * reach + 1) - reach;
const several = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

function branch(random: Random, x: number, y: number, angle: number, size: number): string {
  const [tipX, tipY] = [Math.round(x + Math.sin(angle) * size), Math.round(y - Math.cos(angle) * size)];
  const fork = (side: number) => branch(random, tipX, tipY, angle + side * (0.3 + random.float() * 0.35), size * 0.74);
  return `M${x} ${y}L${tipX} ${tipY}${size > 10 ? fork(-1) + fork(1) : ''}`;
}

function frond(x: number, height: number, lean: number, girth: number): string {
  const [low, high] = [-height / 3, (-2 * height) / 3];
  return `M${x - 2} 8C${x - lean - girth} ${low} ${x + lean - girth} ${high} ${x + lean / 2} ${-height}C${x + lean + girth} ${high} ${x - lean + girth} ${low} ${x + 2} 8Z`;
}

export const PLANTS: Record<Plant, (random: Random, bloom: string) => Shape[]> = {
  kelp: (random) =>
    ['#1f7a5a', '#2f9c62', '#55b868'].map((fill, index) => ({
      path: frond(index * 9 - 9, 55 + random.int(70), spread(random, 26), 8),
      fill,
    })),
  grass: (random) => [
    { path: several(6, (blade) => frond(blade * 5 - 12, 20 + random.int(22), blade * 6 - 15, 2)), fill: '#4fb573' },
  ],
  coral: (random, bloom) => [
    { path: branch(random, 0, 6, spread(random, 2) / 10, 17 + random.int(9)), stroke: bloom, width: 5.5 },
  ],
  fan(random, bloom) {
    const size = 24 + random.int(14);
    return [
      { path: `M0 4L${-size} ${-size}Q0 ${-size * 2.1} ${size} ${-size}Z`, fill: `${bloom}90` },
      {
        path: several(7, (rib) => `M0 6L${((rib - 3) * size) / 3} ${-size * (1.55 - (rib - 3) ** 2 * 0.06)}`),
        stroke: bloom,
        width: 2,
      },
    ];
  },
  sponge(random, bloom) {
    const tubes = [-11, 0, 11].map((x) => ({ x, y: -12 - random.int(24) }));
    return [
      { path: tubes.map(({ x, y }) => `M${x / 2} 6L${x} ${y}`).join(''), stroke: bloom, width: 10 },
      { path: tubes.map(({ x, y }) => circle(x, y, 2.8)).join(''), fill: '#00000060' },
    ];
  },
  lantern(random, bloom) {
    const buds = [-14, 0, 14].map((x) => ({ x, y: -22 - random.int(36) }));
    return [
      { path: buds.map(({ x, y }) => `M0 6Q${-x / 2} ${y / 2} ${x} ${y}`).join(''), stroke: `${bloom}80`, width: 2 },
      { path: buds.map(({ x, y }) => circle(x, y, 11)).join(''), fill: `${bloom}30` },
      { path: buds.map(({ x, y }) => circle(x, y, 4.5)).join(''), fill: bloom },
    ];
  },
  crystal: (random, bloom) =>
    [-1, 1, 0].map((side) => {
      const [tip, height] = [side * 18, 20 + random.int(14) + (side ? 0 : 14)];
      const path = `M${side * 5 - 5} 8L${tip - 7} ${10 - height}L${tip + side * 4} ${-height}L${tip + 7} ${10 - height}L${side * 5 + 5} 8Z`;
      return { path, fill: `${bloom}d0`, stroke: '#ffffff70', width: 1.2 };
    }),
};

/** What stands on dry land: a stone pine or a whitewashed house. */
export function landmark(random: Random): Shape[] {
  if (random.int(3) > 0) {
    const top = -34 - random.int(18);
    return [
      { path: `M0 8Q-4 -14 3 ${top}`, stroke: '#6b4a30', width: 5 },
      { path: `M-26 ${top + 4}Q-24 ${top - 16} 3 ${top - 18}Q30 ${top - 16} 32 ${top + 4}Z`, fill: '#3f8a55' },
    ];
  }
  return [
    { path: 'M-20 14V-28H20V14Z', fill: '#fff6e4' },
    { path: 'M-25-27L0-43L25-27Z', fill: '#c9622f' },
    { path: 'M-12-20h8v9h-8ZM4-16h9V4H4Z', fill: '#2f6f9f' },
  ];
}
