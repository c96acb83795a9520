import { divide, length, type Point, UNIT } from '../arithmetic';
import { clearanceAt, SKY, type Terrain } from './terrain';

/** Pixels between two nodes. */
const SPACING = 32;
const DIAGONAL = 45;
export const UNREACHABLE = 2 ** 30;

/** The water as a coarse grid of nodes, for finding ways through it. Node 0 is at the surface, on the left. */
export interface Chart {
  columns: number;
  /** What a pixel of travel costs at each node, in tenths, or 0 where there is no way through. */
  tolls: Uint8Array;
}

/** The cost of the cheapest way from each node to somewhere. At a toll of 10 throughout, it is in pixels. */
export interface Route {
  chart: Chart;
  costs: Int32Array;
}

export function chartOf(terrain: Terrain, tollAt: (point: Point, clearance: number) => number): Chart {
  const columns = Math.floor(terrain.columns / 2);
  const rows = Math.floor(terrain.rows / 2) - SKY / SPACING;
  const chart = { columns, tolls: new Uint8Array(columns * rows) };
  for (let node = 0; node < chart.tolls.length; node++) {
    const point = pointOf(chart, node);
    const clearance = clearanceAt(terrain, point.x, point.y);
    if (clearance > 0) chart.tolls[node] = tollAt(point, clearance);
  }
  return chart;
}

export function pointOf({ columns }: Chart, node: number): Point {
  return { x: (node % columns) * SPACING * UNIT, y: divide(node, columns) * SPACING * UNIT };
}

/** The map's rim is rock, so a step off one side never reaches water on the other. */
export function neighboursOf({ columns }: Chart): readonly number[] {
  return [-1, 1, -columns, columns, -columns - 1, -columns + 1, columns - 1, columns + 1];
}

export function routeTo(chart: Chart, isGoal: (point: Point) => boolean): Route {
  const { tolls } = chart;
  const costs = new Int32Array(tolls.length).fill(UNREACHABLE);
  const neighbours = neighboursOf(chart);
  let wave = new Set<number>();
  tolls.forEach((toll, node) => {
    if (toll === 0 || !isGoal(pointOf(chart, node))) return;
    costs[node] = 0;
    wave.add(node);
  });
  while (wave.size > 0) {
    const improved = new Set<number>();
    for (const node of wave) {
      neighbours.forEach((offset, index) => {
        const toll = tolls[node + offset] ?? 0;
        const cost = (costs[node] ?? 0) + divide((index < 4 ? SPACING : DIAGONAL) * toll, 10);
        if (toll === 0 || cost >= (costs[node + offset] ?? 0)) return;
        costs[node + offset] = cost;
        improved.add(node + offset);
      });
    }
    wave = improved;
  }
  return { chart, costs };
}

/** The best node through which to join a route from a point, and the cost from that point. */
export function joinRoute({ chart, costs }: Route, { x, y }: Point, reach = 1): { node: number; cost: number } {
  const left = divide(x, SPACING * UNIT);
  const top = divide(Math.max(y, 0), SPACING * UNIT);
  const best = { node: 0, cost: UNREACHABLE };
  for (let row = top + 1 - reach; row <= top + reach; row++) {
    for (let column = left + 1 - reach; column <= left + reach; column++) {
      const node = row * chart.columns + column;
      const gap = length(column * SPACING * UNIT - x, row * SPACING * UNIT - y);
      const cost = (costs[node] ?? UNREACHABLE) + divide(gap, UNIT);
      if (cost >= best.cost) continue;
      best.node = node;
      best.cost = cost;
    }
  }
  return best;
}
