import { isWithin, type Point, UNIT } from '../rules/arithmetic';
import { SPOKE } from '../rules/collisions';
import { type Course, isAtApproach } from '../rules/course/build';
import { type Chart, chartOf, joinRoute, neighboursOf, pointOf, type Route, routeTo } from '../rules/course/chart';
import { RADIUS } from '../rules/craft';
import { flowAt } from '../rules/motion';
import { hasAir, isSurfaced } from '../rules/supplies';

export type Destination = { to: 'checkpoint' | 'coin' | 'beacon'; index: number } | { to: 'surface' };

/** Within this of rock, a way costs more the closer it runs. */
const COMFORT = 95 * UNIT;
const NEAR = 36 * UNIT;

const charts = new WeakMap<Course, { chart: Chart; routes: Map<string, Route> }>();

/** A safe way: clear of rock and wheels, and through air where it can. All the bots on a course share it. */
export function safeRoute(course: Course, destination: Destination): Route {
  const known = charts.get(course) ?? {
    chart: chartOf(course.terrain, (point, clearance) => tollAt(course, point, clearance)),
    routes: new Map<string, Route>(),
  };
  charts.set(course, known);
  const key = Object.values(destination).join();
  const route = known.routes.get(key) ?? routeTo(known.chart, (point) => arrives(course, destination, point));
  known.routes.set(key, route);
  return route;
}

function tollAt(course: Course, point: Point, clearance: number): number {
  if (clearance < RADIUS) return 0;
  const struck = course.wheels.some((wheel) =>
    isWithin(point.x - wheel.x, point.y - wheel.y, wheel.radius + SPOKE + RADIUS + 24 * UNIT),
  );
  const cramped = Math.max(0, COMFORT - clearance) / (2 * UNIT);
  const flow = flowAt(course, point);
  const base = hasAir(point, course) && !isSurfaced(point) ? 4 : 10;
  // A toll knows no direction, so only currents fast enough to be meant as a boost count as one.
  const boosted = Math.hypot(flow.x, flow.y) > 2 * UNIT && course.plan.goal.type === 'race';
  return Math.round(base + cramped + (struck ? 90 : 0) - (boosted ? 3 : 0));
}

function arrives(course: Course, destination: Destination, point: Point): boolean {
  if (destination.to === 'surface') return isSurfaced(point);
  if (destination.to === 'checkpoint') {
    const checkpoint = course.checkpoints[destination.index];
    return checkpoint !== undefined && isAtApproach(checkpoint, point);
  }
  const thing = (destination.to === 'coin' ? course.coins : course.beacons)[destination.index];
  return thing !== undefined && isWithin(point.x - thing.x, point.y - thing.y, NEAR);
}

/** The next nodes along a route, about 32 pixels apart. Fewer than `count` means that the route ends there. */
export function wayAhead(route: Route, from: Point, count: number): Point[] {
  const { chart, costs } = route;
  const neighbours = neighboursOf(chart);
  const costOf = (node: number) => costs[node] ?? Number.POSITIVE_INFINITY;
  let { node } = joinRoute(route, from, 2);
  const way = [pointOf(chart, node)];
  while (way.length < count) {
    let next = node;
    let steepest = 0;
    neighbours.forEach((offset, index) => {
      const slope = (costOf(node) - costOf(node + offset)) / (index < 4 ? 1 : Math.SQRT2);
      if (slope <= steepest) return;
      steepest = slope;
      next = node + offset;
    });
    if (next === node) break;
    node = next;
    way.push(pointOf(chart, node));
  }
  return way;
}
