import { fastRandom, TICKS_PER_SECOND } from '@ludoteca/engine';
import { Container, Sprite, type Texture } from 'pixi.js';
import { type Point, UNIT } from '../../rules/arithmetic';
import { type Checkpoint, type Course, piecesOf } from '../../rules/course/build';
import { nextCheckpoint } from '../../rules/progress';
import type { Submarine } from '../../rules/state';
import { INK } from '../art/colours';
import { ARROW, BUBBLE, BUOY, COIN, lantern, wheelShapes } from '../art/things';
import { type Bakery, blend } from './bakery';
import { inPixels } from './poses';

interface Moment {
  /** Stands still for those who ask for less motion. */
  seconds: number;
  /** With its fraction. */
  tick: number;
  /** The submarine whose coins, beacons and next checkpoint are shown. */
  followed: Submarine;
}

const DEGREE = Math.PI / 180;

/** The pieces of a course that move or change. */
export class Fixtures {
  /** Things that the dark hides. */
  readonly layer = new Container();
  /** Things that shine through it, so that nobody loses the way. */
  readonly lights = new Container();
  private readonly animations: ((moment: Moment) => void)[] = [];
  private readonly random = fastRandom(1);
  private readonly glow: Texture;

  constructor(
    private readonly course: Course,
    private readonly bakery: Bakery,
  ) {
    this.glow = bakery.glow();
    this.addCurrents();
    this.addBubbles();
    this.addWheels();
    this.addCoins();
    this.addArrows();
    this.addBeacons();
    course.checkpoints.forEach((checkpoint, index) => {
      this.addCheckpoint(checkpoint, index);
    });
  }

  show(moment: Moment): void {
    for (const animate of this.animations) animate(moment);
  }

  private addCurrents(): void {
    const texture = this.bakery.bake({ x: -48, y: -8, width: 96, height: 16 }, 2, (pen) => {
      pen.strokeStyle = blend(pen.createLinearGradient(-48, 0, 44, 0), ['#ffffff00', '#ffffff']);
      pen.lineWidth = 2.5;
      pen.stroke(new Path2D('M-46 0q22-6 44 0t46 0M36-6l8 6l-9 5'));
    });
    for (const current of this.course.currents) {
      const [from, to, radius] = [inPixels(current.from), inPixels(current.to), current.radius / UNIT];
      const span = Math.hypot(to.x - from.x, to.y - from.y) + radius;
      const speed = (Math.hypot(current.flow.x, current.flow.y) * TICKS_PER_SECOND) / UNIT;
      const stream = this.layer.addChild(new Container({ ...from, rotation: angleOf(from, to) }));
      for (let count = span / 32; count > 0; count--) {
        const streak = stream.addChild(new Sprite({ texture, y: (this.random.float() - 0.5) * radius * 1.4 }));
        const offset = this.random.float();
        this.animations.push(({ seconds }) => {
          const share = (offset + (seconds * speed * 1.5) / span) % 1;
          streak.x = share * span - radius / 2;
          streak.alpha = 0.65 * Math.sin(share * Math.PI);
        });
      }
    }
  }

  private addBubbles(): void {
    const texture = this.bakery.shapes(16, BUBBLE);
    for (const { radius: units, ...centre } of this.course.bubbles) {
      const radius = units / UNIT;
      const cloud = this.lights.addChild(new Container(inPixels(centre)));
      cloud.addChild(new Sprite({ texture: this.glow, scale: radius / 24, tint: '#c9f4ff', alpha: 0.4 }));
      for (let count = 0; count < 20; count++) {
        const bubble = cloud.addChild(new Sprite({ texture, scale: 0.35 + this.random.float() * 0.75 }));
        const across = (this.random.float() * 2 - 1) * 0.85;
        const height = Math.sqrt(1 - across * across) * radius;
        this.animations.push(({ seconds }) => {
          const share = (count * 0.618 + seconds * (0.25 + bubble.scale.x * 0.2)) % 1;
          bubble.position.set(across * radius + 5 * Math.sin(seconds * 3 + count), height * (1 - 2 * share));
          bubble.alpha = Math.min(1, 2 * Math.sin(share * Math.PI));
        });
      }
    }
  }

  private addWheels(): void {
    for (const wheel of this.course.wheels) {
      const radius = wheel.radius / UNIT;
      const texture = this.bakery.shapes(radius + 14, wheelShapes(radius, wheel.spokes));
      const sprite = this.layer.addChild(new Sprite({ texture, ...inPixels(wheel) }));
      this.animations.push(({ tick }) => {
        sprite.rotation = ((tick * wheel.degreesPerSecond) / TICKS_PER_SECOND) * DEGREE;
      });
    }
  }

  private addCoins(): void {
    const texture = this.bakery.shapes(17, COIN);
    this.course.coins.forEach((coin, index) => {
      const sprite = this.layer.addChild(new Sprite({ texture, ...inPixels(coin) }));
      this.animations.push(({ seconds, followed }) => {
        sprite.visible = !followed.coins.includes(index);
        sprite.scale.x = 0.35 + 0.65 * Math.abs(Math.cos(seconds * 2.2 + index * 0.4));
      });
    });
  }

  private addArrows(): void {
    const texture = this.bakery.shapes(40, ARROW);
    for (const { at, heading } of piecesOf(this.course.plan, 'arrow')) {
      const sprite = this.lights.addChild(new Sprite({ texture, x: at[0], y: at[1], angle: heading, alpha: 0.75 }));
      this.animations.push(({ seconds }) => {
        sprite.pivot.x = 7 * Math.sin(seconds * 4);
      });
    }
  }

  private addBeacons(): void {
    const [dark, lit] = [this.bakery.shapes(38, lantern(false)), this.bakery.shapes(38, lantern(true))];
    this.course.beacons.forEach((beacon, index) => {
      const halo = this.lights.addChild(new Sprite({ texture: this.glow, tint: '#ffd980', ...inPixels(beacon) }));
      const lamp = this.lights.addChild(new Sprite({ texture: dark, ...inPixels(beacon) }));
      this.animations.push(({ seconds, followed }) => {
        const isLit = followed.beacons.includes(index);
        lamp.texture = isLit ? lit : dark;
        halo.alpha = isLit ? 0.6 : 0.25;
        halo.scale.set((isLit ? 9 : 2.4) + 0.3 * Math.sin(seconds * 3));
      });
    });
  }

  /** A string of buoys, or a chequered ribbon for the finish. The next one to pass is the bright one. */
  private addCheckpoint(checkpoint: Checkpoint, index: number): void {
    const [from, to] = [inPixels(checkpoint.from), inPixels(checkpoint.to)];
    const finish = index === this.course.checkpoints.length - 1;
    const texture = finish
      ? this.bakery.shapes(16, [
          { path: 'M-16-16h32v32h-32Z', fill: '#fff' },
          { path: 'M-16-16h16v16h-16ZM0 0h16v16H0Z', fill: INK },
        ])
      : this.bakery.shapes(16, [{ path: 'M-16 0H16', stroke: '#fff', width: 2 }, ...BUOY]);
    const line = this.lights.addChild(new Container({ ...from, rotation: angleOf(from, to) }));
    const span = Math.hypot(to.x - from.x, to.y - from.y);
    for (let x = 16; x < span; x += 32) line.addChild(new Sprite({ texture, x }));
    this.animations.push(({ seconds, followed }) => {
      const isNext = nextCheckpoint(followed, this.course) === index;
      line.alpha = isNext ? 0.85 + 0.15 * Math.sin(seconds * 6) : finish ? 0.55 : 0.25;
    });
  }
}

function angleOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}
