/** Positions and speeds count in 256ths of a pixel. Courses are written in whole pixels. */
export const UNIT = 256;
/** The length of a direction vector. */
export const ONE = 1024;

export interface Point {
  x: number;
  y: number;
}

/** Rounds towards zero, so that left and right behave alike, and never gives -0. */
export function divide(dividend: number, divisor: number): number {
  return (dividend / divisor) | 0;
}

/** IEEE 754 fixes every bit of a square root, as it does not for `Math.hypot` or `Math.sin`. */
export function length(x: number, y: number): number {
  return Math.floor(Math.sqrt(x * x + y * y));
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** The direction of a vector, with length `ONE`. The zero vector points up. */
export function direction(x: number, y: number): Point {
  const size = length(x, y);
  return size === 0 ? { x: 0, y: -ONE } : { x: divide(x * ONE, size), y: divide(y * ONE, size) };
}

/** The part of a vector that lies along a direction. */
export function along(x: number, y: number, towards: Point): number {
  return divide(x * towards.x + y * towards.y, ONE);
}

/** Bhaskara's rational sine, by degree: good to 0.2%, and made of integers alone. */
const SINES = Array.from({ length: 360 }, (_, degrees) => {
  const arc = (degrees % 180) * (180 - (degrees % 180));
  return divide((degrees < 180 ? 4 : -4) * arc * ONE, 40_500 - arc);
});

/** The direction of a heading in whole degrees: 0 is right, and 90 is down. */
export function heading(degrees: number): Point {
  const turned = ((degrees % 360) + 360) % 360;
  return { x: SINES[(turned + 90) % 360] ?? 0, y: SINES[turned] ?? 0 };
}

/** How far along a segment its nearest point to `x`, `y` lies, from 0 to `ONE`. */
export function nearestShare(x: number, y: number, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const reach = (x - from.x) * dx + (y - from.y) * dy;
  const whole = dx * dx + dy * dy;
  if (reach <= 0) return 0;
  return reach >= whole ? ONE : divide(reach * ONE, whole);
}

export function between(from: number, to: number, share: number): number {
  return from + divide((to - from) * share, ONE);
}

export function distanceToSegment(x: number, y: number, from: Point, to: Point): number {
  const share = nearestShare(x, y, from, to);
  return length(x - between(from.x, to.x, share), y - between(from.y, to.y, share));
}

/** It takes numbers and not points: it is called for every kind of thing, and V8 is slow to read fields of many shapes. */
export function isWithin(dx: number, dy: number, reach: number): boolean {
  return Math.abs(dx) < reach && dx * dx + dy * dy < reach * reach;
}
