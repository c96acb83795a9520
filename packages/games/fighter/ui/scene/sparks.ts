import type { Effect } from '../../pack/schema/art';
import { memoised, type Piece, paintPicture, transform } from '../art/piece';
import { drawShapes, type Palette } from '../art/shapes';

interface Spark {
  look: 'streak' | 'puff' | 'burst' | 'ring';
  colour: string;
  x: number;
  y: number;
  angle: number;
  /** In pixels a tick. */
  speed: number;
  size: number;
  age: number;
  life: number;
}

const MAX_SPARKS = 240;
const STAR = 'M0-30L6-10L23-19L12-3L31 4L11 8L17 26L2 13L-8 30L-8 10L-29 13L-13-1L-25-17L-6-11Z';
const LOOKS = {
  streak: [
    { d: 'M-30 0Q14-8 30 0Q14 8-30 0Z', fill: 'tint' },
    { d: 'M-8 0Q16-3 26 0Q16 3-8 0Z', fill: '#fff' },
  ],
  puff: [{ d: 'M0-22A22 22 0 1 0 .1-22Z', fill: 'tint', glow: 8 }],
  burst: [
    { d: STAR, fill: 'tint' },
    { d: 'M0-17L5-5L17 1L5 6L-2 17L-6 5L-17-2L-5-6Z', fill: '#fff' },
  ],
  ring: [{ d: 'M0-28A28 28 0 1 0 .1-28Z', line: 'tint', width: 2 }],
};

const picturesIn = memoised((tint: string) =>
  memoised((look: Spark['look']) =>
    paintPicture([-32, -32, 64, 64], 2, (context) => drawShapes(context, LOOKS[look], { tint } satisfies Palette)),
  ),
);

/** Sparks belong to the screen alone, so they may use chance. Positions are in pixels from the middle of the floor. */
export class Sparks {
  private sparks: Spark[] = [];
  /** How far the picture is shaking, in pixels. */
  shake = 0;

  burst({ colour, sparks, speed, size, flash, shake, soft }: Effect, x: number, y: number): void {
    const base = { colour, x, y, age: 0 };
    for (let count = 0; count < sparks; count++) {
      const angle = soft && y > -20 ? Math.PI * (1 + Math.random()) : Math.random() * 2 * Math.PI;
      const vigour = 0.4 + Math.random();
      const look = soft ? 'puff' : 'streak';
      this.sparks.push({
        ...base,
        look,
        angle,
        speed: (speed / 60) * vigour,
        size: size * vigour,
        life: soft ? 24 : 16,
      });
    }
    for (const look of flash > 0 ? (['ring', 'burst'] as const) : []) {
      this.sparks.push({
        ...base,
        look,
        angle: Math.random() * 6,
        speed: 0,
        size: flash,
        life: look === 'ring' ? 12 : 9,
      });
    }
    this.sparks = this.sparks.slice(-MAX_SPARKS);
    this.shake = Math.max(this.shake, shake);
  }

  advance(ticks: number): void {
    this.shake *= 0.84 ** ticks;
    for (const spark of this.sparks) {
      spark.age += ticks;
      spark.x += Math.cos(spark.angle) * spark.speed * ticks;
      spark.y += Math.sin(spark.angle) * spark.speed * ticks;
      spark.speed *= 0.9 ** ticks;
    }
    this.sparks = this.sparks.filter(({ age, life }) => age < life);
  }

  pieces(): Piece[] {
    return this.sparks.map(({ look, colour, x, y, angle, size, age, life }) => {
      const left = 1 - age / life;
      const [scale, alpha] = {
        streak: [(size / 11) * left, 1],
        puff: [(size / 22) * (1.6 - left), 0.55 * left],
        burst: [(size / 30) * (1.25 - 0.5 * left), Math.min(1, 2.5 * left)],
        ring: [(size / 30) * (2.1 - 1.5 * left), left],
      }[look] as [number, number];
      return { picture: picturesIn(colour)(look), matrix: transform(x, y, angle, scale), alpha };
    });
  }
}
