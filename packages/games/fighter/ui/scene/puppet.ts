import { type FighterPack, lookUp, UNITS_PER_PIXEL } from '../../pack/model';
import type { Pose } from '../../pack/schema/art';
import { isBlocking, isReeling } from '../../rules/conditions';
import { type Fighter, frameOf } from '../../rules/state';
import { jointsAt } from '../art/animation';
import { boxPieces, frameBoxes } from '../art/boxes';
import type { Costume } from '../art/costume';
import { memoised, multiply, type Piece, paintPicture, transform, within } from '../art/piece';
import { drawShapes } from '../art/shapes';
import { blendPoses } from '../art/skeleton';

const HIP_HEIGHT = 110;
/** A move of more than this many pixels is a new round or a seek, and is not smoothed. */
const TELEPORT = 160;

const shadow = memoised(() =>
  paintPicture([-80, -20, 160, 40], 1, (context) =>
    drawShapes(context, [{ oval: [0, 0, 66, 10], fill: '#140a20', glow: 8 }]),
  ),
);

export interface Moment {
  alpha: number;
  /** Ticks since the last picture. */
  elapsed: number;
  tick: number;
  corrected: boolean;
  /** The lean, in degrees, of one who is being carried. */
  tilt: number;
}

/** Draws one fighter, smoothing over changes of state and rollbacks. Pixels run from the middle of the floor. */
export class Puppet {
  x = 0;
  y = 0;
  private joints: Pose | undefined;
  private slip = { x: 0, y: 0 };
  private sway = 0;
  private tilt = 0;

  constructor(
    readonly pack: FighterPack,
    private readonly costume: Costume,
  ) {}

  follow(fighter: Fighter, previous: Fighter, { alpha, elapsed, corrected, tick, tilt }: Moment): void {
    const between = (from: number, to: number) =>
      (Math.abs(to - from) > TELEPORT * UNITS_PER_PIXEL ? to : from + (to - from) * alpha) / UNITS_PER_PIXEL;
    const [x, y] = [between(previous.x, fighter.x), -between(previous.y, fighter.y)];
    const decay = 0.6 ** elapsed;
    const jolted = (corrected || fighter.state === 'held') && Math.hypot(this.x - x, this.y - y) < TELEPORT;
    const slip = jolted ? { x: this.x - x, y: this.y - y } : this.slip;
    const moved = fighter.x - previous.x;
    // What the tick's own motion explains is no error, and must not be smoothed into lag.
    if (corrected && jolted) slip.x += (moved / UNITS_PER_PIXEL) * elapsed;
    if (corrected && jolted) slip.y -= ((fighter.y - previous.y) / UNITS_PER_PIXEL) * elapsed;
    this.slip = { x: slip.x * decay, y: slip.y * decay };
    this.x = x + this.slip.x;
    this.y = y + this.slip.y;
    this.tilt += (tilt - this.tilt) * (1 - decay);

    const breeze = 0.16 + 0.08 * Math.sin(tick / 13) + (moved * fighter.facing) / 700 + Math.max(0, -fighter.vy) / 900;
    this.sway += (Math.max(-0.7, Math.min(breeze, 1.6)) - this.sway) * (1 - 0.86 ** elapsed);

    const running = fighter.time !== previous.time && fighter.freeze === 0;
    const wanted = jointsAt(this.pack, fighter.state, fighter.time + (running ? Math.min(alpha, 0.99) : 0));
    const sharp = frameOf(fighter, this.pack).hit.length > 0 || elapsed === 0;
    this.joints = wanted && this.joints && !sharp ? blendPoses(this.joints, wanted, 1 - 0.45 ** elapsed) : wanted;
  }

  shadow(): Piece {
    const scale = (this.pack.stats.size / 100) * Math.max(0.5, 1 + this.y / 600);
    return { picture: shadow(undefined), matrix: transform(this.x, 2, 0, scale), alpha: 0.34 };
  }

  body(fighter: Fighter): Piece[] {
    const { pose, anchor } = frameOf(fighter, this.pack);
    const struck = fighter.freeze > 0 && (isReeling(fighter) || isBlocking(fighter));
    const shudder = struck ? (fighter.freeze % 2 ? 1 : -1) * Math.min(fighter.freeze / 2, 4) : 0;
    const feet = transform(this.x + shudder + anchor[0] * fighter.facing, this.y - anchor[1], 0, fighter.facing, 1);
    const tilted = multiply(transform(0, -HIP_HEIGHT, (this.tilt * Math.PI) / 180), transform(0, HIP_HEIGHT));
    return within(multiply(feet, tilted), this.costume.pieces(pose, this.joints, this.sway));
  }

  projectiles({ projectiles }: Fighter, alpha: number, boxes: boolean): Piece[] {
    const size = this.pack.stats.size / 100;
    return projectiles.flatMap(({ name, x, y, vx, vy, age, facing }) => {
      const { spin, box } = lookUp(this.pack.projectiles, name);
      const [left, up] = [x - vx * (1 - alpha), y - vy * (1 - alpha)];
      const spot = transform(left / UNITS_PER_PIXEL, -up / UNITS_PER_PIXEL, 0, facing, 1);
      const pulse = size * Math.min(1, 0.5 + age / 8) * (1 + 0.07 * Math.sin(age));
      const art = within(transform(0, 0, (spin * (age + alpha) * Math.PI) / 180, pulse), this.costume.projectile(name));
      return within(spot, boxes ? [...art, ...boxPieces(box, 'hit')] : art);
    });
  }

  boxes(fighter: Fighter): Piece[] {
    return within(transform(this.x, this.y, 0, fighter.facing, 1), frameBoxes(frameOf(fighter, this.pack)));
  }
}
