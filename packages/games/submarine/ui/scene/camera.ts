import { clamp, type Point } from '../../rules/arithmetic';
import type { CoursePlan } from '../../rules/course/format';
import type { Box } from './bakery';
import { easing } from './poses';

/** Every screen shows the same area of the course, in its own shape, so a large monitor is no advantage. */
const VIEW_AREA = 1120 * 660;
export const SHOWN_SKY = 250;
/** At a stock top speed of about 6 pixels a tick, the camera leads by a fifth of the view. */
const LEAD_PER_SPEED = 0.033;
const MAX_LEAD = 0.25;

export class Camera {
  private readonly lead = { x: 0, y: 0 };

  constructor(private readonly plan: Pick<CoursePlan, 'width' | 'depth'>) {}

  /** The part of the course to show. `velocity` is in pixels a tick, and `aspect` is the screen's width over its height. */
  follow(place: Point, velocity: Point, aspect: number, elapsedMs: number): Box {
    const { width: mapWidth, depth } = this.plan;
    const height = Math.min(Math.sqrt(VIEW_AREA / aspect), depth + SHOWN_SKY, mapWidth / aspect);
    const width = height * aspect;
    for (const axis of ['x', 'y'] as const) {
      const wanted = clamp(velocity[axis] * LEAD_PER_SPEED, -MAX_LEAD, MAX_LEAD);
      this.lead[axis] += (wanted - this.lead[axis]) * easing(elapsedMs, 380);
    }
    return {
      x: clamp(place.x + (this.lead.x - 0.5) * width, 0, mapWidth - width),
      y: clamp(place.y + (this.lead.y - 0.5) * height, -SHOWN_SKY, depth - height),
      width,
      height,
    };
  }
}
