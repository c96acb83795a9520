import { between, divide, ONE, type Point } from './arithmetic';
import { type Course, isBetweenPosts, pastLine } from './course/build';
import { joinRoute, UNREACHABLE } from './course/chart';
import { type Submarine, ticksToMs } from './state';
import { isSurfaced } from './supplies';

export function nextCheckpoint({ splits }: Submarine, { checkpoints }: Course): number {
  return splits.length % Math.max(1, checkpoints.length);
}

/** `from` is where the submarine was a tick ago, and `elapsed` is the ticks since the start. */
export function advance(submarine: Submarine, from: Point, course: Course, elapsed: number): void {
  const { goal } = course.plan;
  if (goal.type === 'race') {
    passCheckpoint(submarine, from, course, elapsed);
    if (submarine.splits.length === goal.laps * course.checkpoints.length) submarine.status = 'finished';
    const route = course.routes[nextCheckpoint(submarine, course)];
    const toGo = route ? joinRoute(route, submarine).cost : UNREACHABLE;
    if (toGo < UNREACHABLE) submarine.toGo = toGo;
  } else if (
    isSurfaced(submarine) &&
    submarine.banked >= goal.coins &&
    submarine.beacons.length === course.beacons.length
  ) {
    submarine.splits = [ticksToMs(elapsed)];
    submarine.status = 'finished';
  }
}

/** Only the next checkpoint counts, and only when crossed forwards. */
function passCheckpoint(submarine: Submarine, from: Point, course: Course, elapsed: number): void {
  const checkpoint = course.checkpoints[nextCheckpoint(submarine, course)];
  if (!checkpoint) return;
  const before = pastLine(checkpoint, from);
  const after = pastLine(checkpoint, submarine);
  if (before >= 0 || after < 0) return;
  // The moment within the tick settles a photo finish.
  const share = divide(-before * ONE, after - before);
  const crossing = { x: between(from.x, submarine.x, share), y: between(from.y, submarine.y, share) };
  if (!isBetweenPosts(checkpoint, crossing)) return;
  submarine.splits = [...submarine.splits, between(ticksToMs(elapsed - 1), ticksToMs(elapsed), share)];
}

/** The time of each sector, lap by lap. The last lap may be incomplete. */
export function sectorTimes({ splits }: Submarine, { checkpoints }: Course): number[][] {
  const perLap = Math.max(1, checkpoints.length);
  const sectors = splits.map((split, index) => split - (splits[index - 1] ?? 0));
  return Array.from({ length: Math.ceil(sectors.length / perLap) }, (_, lap) =>
    sectors.slice(lap * perLap, (lap + 1) * perLap),
  );
}

export function totalMs({ status, splits }: Submarine): number | null {
  return status === 'finished' ? (splits.at(-1) ?? null) : null;
}

const STATUS_ORDER = { finished: 0, racing: 1, wrecked: 2 };

/** Finishers by time, then those afloat by how far they got, then wrecks by how long they lasted. */
export function placesOf(submarines: readonly Submarine[]): number[] {
  const compare = (a: Submarine, b: Submarine) =>
    STATUS_ORDER[a.status] - STATUS_ORDER[b.status] ||
    (a.status === 'finished'
      ? (totalMs(a) ?? 0) - (totalMs(b) ?? 0)
      : b.wreckTick - a.wreckTick || b.splits.length - a.splits.length || a.toGo - b.toGo);
  return submarines.map((submarine) => 1 + submarines.filter((other) => compare(other, submarine) < 0).length);
}
