import { fastRandom, type Random } from '@ludoteca/engine';
import { Container, Sprite, type Texture } from 'pixi.js';
import type { CoursePlan } from '../../rules/course/format';
import { SKY } from '../../rules/course/terrain';
import { PALETTES } from '../art/colours';
import type { Shape } from '../art/hulls';
import { FISH } from '../art/things';
import { type Bakery, type Box, blend, drawShapes } from './bakery';

const WAVE_LENGTH = 128;
const COAST_WIDTH = 1000;

/** A far coast with its town and lighthouse, a ship under sail, and clouds. */
const COAST: readonly Shape[] = [
  {
    path: `M90-170h150a22 22 0 0 0-34-26a36 36 0 0 0-68-4a28 28 0 0 0-48 30ZM610-205h120a20 20 0 0 0-30-22a30 30 0 0 0-56 0a22 22 0 0 0-34 22Z`,
    fill: '#ffffffb0',
  },
  { path: 'M0 0Q90-30 170-78T330-64Q420-30 520-48T760 0Z', fill: '#5d7fa860' },
  {
    path: 'M230 0V-22h26v-12h22v10h18v-36l7-14l7 14v26h22v-26l7-14l7 14v38h30v-10h28v14h34v-8h24V0ZM560 0l4-56h-3l9-13l9 13h-3l4 56Z',
    fill: '#4f6f9888',
  },
  { path: 'M830-12h70l-12 12h-48ZM862-15V-74q28 24 32 59ZM857-15V-60q-20 20-24 45Z', fill: '#fffaf0d0' },
];

/** All that lies behind the rock: sky, water, far crags, fish and shafts of light. */
export class Backdrop {
  readonly layer = new Container();
  private readonly coast = new Container();
  private readonly waves = new Container();
  private readonly shafts = new Container();
  private readonly shoals = new Container();
  /** `pace` is how much of the camera's movement a plane shows. */
  private readonly planes: { plane: Container; pace: number }[];

  constructor(plan: CoursePlan, bakery: Bakery) {
    const { width, depth } = plan;
    const { sky, water } = PALETTES[plan.scenery];
    const random = fastRandom(depth);
    const crags = [0, 1, 2].map(() => bakeCrag(bakery, random));
    const range = (spacing: number, top: number, alpha: number) => {
      const plane = new Container();
      for (let x = 0; x < width; x += spacing * (0.6 + random.float())) {
        const size = { width: 380 + random.int(260), height: depth + 200 };
        plane.addChild(new Sprite({ texture: random.pick(crags), x, y: top + random.int(260), alpha, ...size }));
      }
      return plane;
    };
    const [far, near] = [range(380, 150, 0.1), range(760, 300, 0.17)];
    this.planes = [
      { plane: far, pace: 0.35 },
      { plane: this.shoals, pace: 0.5 },
      { plane: near, pace: 0.65 },
    ];

    const coast = bakery.bake({ x: 0, y: -260, width: COAST_WIDTH, height: 260 }, 1, (pen) => drawShapes(pen, COAST));
    for (let x = 0; x < width; x += COAST_WIDTH) this.coast.addChild(new Sprite({ texture: coast, x }));
    const wave = bakeWave(bakery, water[0]);
    for (let x = -WAVE_LENGTH; x < width; x += WAVE_LENGTH) this.waves.addChild(new Sprite({ texture: wave, x }));
    const shaft = bakeShaft(bakery);
    for (let x = 0; x < width; x += 260 + random.int(260)) {
      this.shafts.addChild(
        new Sprite({ texture: shaft, x, width: 110 + random.int(130), height: 520 + random.int(380) }),
      );
    }
    this.stock(plan, bakery.shapes(18, FISH), random);

    this.layer.addChild(
      bakery.wash({ x: 0, y: -SKY, width, height: SKY }, sky),
      this.coast,
      bakery.wash({ x: 0, y: 0, width, height: depth }, water),
      ...this.planes.map(({ plane }) => plane),
      this.shafts,
      this.waves,
    );
  }

  show(view: Box, seconds: number): void {
    // Planes only ever slip downwards, so nothing of the deep shows above the surface.
    for (const { plane, pace } of this.planes)
      plane.position.set(view.x * (1 - pace), Math.max(0, view.y) * (1 - pace));
    this.coast.x = view.x * 0.8;
    this.waves.x = (seconds * 22) % WAVE_LENGTH;
    this.shafts.children.forEach((shaft, index) => {
      shaft.skew.x = 0.28 + 0.05 * Math.sin(seconds * 0.5 + index);
      shaft.alpha = 0.2 + 0.1 * Math.sin(seconds * 0.8 + index * 2.4);
    });
    this.shoals.children.forEach((shoal, index) => {
      const phase = seconds * 0.12 + index * 1.7;
      shoal.pivot.set(-260 * Math.sin(phase) * Math.sign(Math.cos(phase)), 9 * Math.sin(seconds + index));
      shoal.scale.x = Math.sign(Math.cos(phase));
    });
  }

  private stock({ width, depth, scenery }: CoursePlan, texture: Texture, random: Random): void {
    for (let count = (width * depth) / 500_000; count > 0; count--) {
      const shoal = new Container({ x: random.int(width), y: 110 + random.int(depth), alpha: 0.4 });
      const tint = random.pick(PALETTES[scenery].blooms);
      for (let fish = 2 + random.int(5); fish > 0; fish--) {
        const place = { x: random.int(130) - 65, y: random.int(70) - 35, scale: 0.5 + random.float() * 0.3 };
        shoal.addChild(new Sprite({ texture, tint, ...place }));
      }
      this.shoals.addChild(shoal);
    }
  }
}

function bakeCrag(bakery: Bakery, random: Random): Texture {
  const side = (sign: number) =>
    Array.from(
      { length: 16 },
      (_, step) => `${sign * (4 + step * 6 + random.int(24))} ${4 + step * 33 + random.int(22)}`,
    );
  const path = `M${[...side(-1).reverse(), ...side(1)].join('L')}Z`;
  return bakery.bake({ x: -128, y: 0, width: 256, height: 512 }, 1, (pen) => {
    drawShapes(pen, [{ path, fill: '#062347', stroke: '#062347', width: 4 }]);
  });
}

function bakeWave(bakery: Bakery, water: string): Texture {
  const crest = 'M-64-2q16 8 32 0t32 0t32 0t32 0t32 0t32 0t32 0t32 0';
  return bakery.bake({ x: 0, y: -12, width: WAVE_LENGTH, height: 40 }, 2, (pen) => {
    pen.fillStyle = blend(pen.createLinearGradient(0, -6, 0, 28), ['#d8fbff', water, `${water}00`]);
    pen.fill(new Path2D(`${crest}V28H-64Z`));
    drawShapes(pen, [{ path: crest, stroke: '#ffffffe0', width: 2.5 }]);
  });
}

function bakeShaft(bakery: Bakery): Texture {
  return bakery.bake({ x: -32, y: 0, width: 64, height: 128 }, 1, (pen) => {
    pen.fillStyle = blend(pen.createLinearGradient(-32, 0, 32, 0), ['#fffbe000', '#fffbe0', '#fffbe000']);
    pen.fillRect(-32, 0, 64, 128);
    pen.globalCompositeOperation = 'destination-in';
    pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, 128), ['#000', '#0006', '#0000']);
    pen.fillRect(-32, 0, 64, 128);
  });
}
