import { Sprite } from 'pixi.js';
import { clamp } from '../../rules/arithmetic';
import type { CoursePlan } from '../../rules/course/format';
import { type Bakery, blend, square } from './bakery';

/** Pixels from the submarine: past the far corner of any view. */
const REACH = 2000;
/** Daylight is whole down to this share of a course's `darkAt`. */
const DAYLIGHT = 0.25;

/** From 0 in daylight to 1 where only the headlight shows anything. */
export function darknessAt({ darkAt }: CoursePlan, depth: number): number {
  return clamp((depth / darkAt - DAYLIGHT) / (1 - DAYLIGHT), 0, 1);
}

/** Night, with a hole in it the shape of a headlight that points right. */
export function createNight(bakery: Bakery): Sprite {
  const texture = bakery.bake(square(REACH), 0.2, (pen) => {
    pen.fillStyle = '#02061af2';
    pen.fillRect(-REACH, -REACH, 2 * REACH, 2 * REACH);
    pen.globalCompositeOperation = 'destination-out';
    pen.fillStyle = blend(pen.createRadialGradient(0, 0, 50, 0, 0, 270), ['#000', '#0007', '#0000']);
    pen.fillRect(-270, -270, 540, 540);
    pen.fillStyle = blend(pen.createRadialGradient(0, 0, 0, 0, 0, 760), ['#0005', '#0004', '#0002', '#0000']);
    for (let spread = 200; spread <= 520; spread += 40) pen.fill(new Path2D(`M0 0L760 ${-spread}V${spread}Z`));
  });
  return new Sprite(texture);
}
