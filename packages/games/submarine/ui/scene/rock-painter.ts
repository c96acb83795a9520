import { fastRandom } from '@ludoteca/engine';
import { type Point, UNIT } from '../../rules/arithmetic';
import { type Course, piecesOf } from '../../rules/course/build';
import { clearanceAt, SKY } from '../../rules/course/terrain';
import { PALETTES } from '../art/colours';
import { circle, type Shape } from '../art/hulls';
import { outlinesOf, pathOf } from '../art/outline';
import { landmark, PLANTS } from '../art/plants';
import { PROPS } from '../art/things';
import { type Box, drawShapes, type Pen } from './bakery';

interface Ornament extends Point {
  shapes: readonly Shape[];
}

/** How far inside the rock each of its colours begins. */
const STRATA = [0, 12, 40, 84];
const SAND_DEPTH = 13;
/** No ornament reaches further than this from where it stands. */
const ORNAMENT_REACH = 200;
const STONE_SPACING = 56;

/** Paints any part of a course's rock, and all that grows or lies on it. */
export class RockPainter {
  private readonly strata: Path2D[];
  private readonly shore: Point[];
  private readonly ornaments: Ornament[];

  constructor(private readonly course: Course) {
    const { terrain, plan } = course;
    const all = `M-99 ${-SKY - 99}H${plan.width + 99}V${plan.depth + 99}H-99Z`;
    this.strata = STRATA.map((depth) => new Path2D(all + pathOf(outlinesOf(terrain, -depth))));
    this.shore = outlinesOf(terrain).flat();
    this.ornaments = [...propsOf(course), ...plantsOn(this.shore, course)];
  }

  isBlank(box: Box): boolean {
    const inWater = clearanceAt(this.course.terrain, (box.x + 9) * UNIT, (box.y + 9) * UNIT) > 0;
    return inWater && !this.shore.some((point) => isNear(point, box, 20)) && this.ornamentsIn(box).length === 0;
  }

  paint(pen: Pen, box: Box): void {
    const { rock, sand } = PALETTES[this.course.plan.scenery];
    this.strata.forEach((stratum, index) => {
      if (index === 0) {
        // The rock in sand, then again a little lower in its own colour, leaves sand wherever it faces up.
        pen.fillStyle = sand;
        pen.fill(stratum, 'evenodd');
        pen.globalCompositeOperation = 'source-atop';
        pen.translate(0, SAND_DEPTH);
      }
      pen.fillStyle = rock[index] ?? sand;
      pen.fill(stratum, 'evenodd');
    });
    pen.translate(0, -SAND_DEPTH);
    this.scatterStones(pen, box);

    pen.globalCompositeOperation = 'destination-over';
    for (const { x, y, shapes } of this.ornamentsIn(box)) {
      pen.translate(x, y);
      drawShapes(pen, shapes.toReversed());
      pen.translate(-x, -y);
    }
  }

  private ornamentsIn(box: Box): Ornament[] {
    return this.ornaments.filter((ornament) => isNear(ornament, box, ORNAMENT_REACH));
  }

  /** Each stone depends on its place alone, so that neighbouring tiles agree. */
  private scatterStones(pen: Pen, box: Box): void {
    const cell = (pixels: number) => Math.floor(pixels / STONE_SPACING);
    for (let row = cell(box.y) - 1; row <= cell(box.y + box.height) + 1; row++) {
      for (let column = cell(box.x) - 1; column <= cell(box.x + box.width) + 1; column++) {
        const random = fastRandom(column * 7919 + row);
        const [x, y] = [(column + random.float()) * STONE_SPACING, (row + random.float()) * STONE_SPACING];
        if (random.int(5) < 2 || clearanceAt(this.course.terrain, x * UNIT, y * UNIT) > -26 * UNIT) continue;
        const size = 4 + random.int(11);
        pen.fillStyle = random.int(2) ? '#ffffff10' : '#00000018';
        pen.beginPath();
        pen.ellipse(x, y, size * 1.5, size, random.float() - 0.5, 0, 2 * Math.PI);
        pen.fill();
      }
    }
  }
}

function isNear({ x, y }: Point, box: Box, margin: number): boolean {
  return x > box.x - margin && x < box.x + box.width + margin && y > box.y - margin && y < box.y + box.height + margin;
}

/** A prop falls from its place to the floor. */
function propsOf({ plan, terrain }: Course): Ornament[] {
  return piecesOf(plan, 'prop').map(({ art, at: [x, top] }) => {
    let y = top;
    while (clearanceAt(terrain, x * UNIT, y * UNIT) > 0) y += 2;
    return { x, y, shapes: PROPS[art] };
  });
}

function plantsOn(shore: readonly Point[], { plan, terrain }: Course): Ornament[] {
  const { plants, blooms } = PALETTES[plan.scenery];
  const random = fastRandom(plan.width);
  return shore.flatMap(({ x, y }): Ornament | [] => {
    const headroom = clearanceAt(terrain, x * UNIT, (y - 20) * UNIT) / UNIT;
    if (random.int(4) > 0 || y < 40 - SKY) return [];
    if (y < -40) return headroom > 17 && random.int(2) ? { x, y, shapes: landmark(random) } : [];
    if (y < 130) return [];
    const bloom = random.pick(blooms);
    if (headroom > 13) return { x, y, shapes: PLANTS[random.pick(plants)](random, bloom) };
    return random.int(3) ? [] : { x, y, shapes: [{ path: circle(0, 0, 7) + circle(8, 5, 5), fill: `${bloom}c0` }] };
  });
}
