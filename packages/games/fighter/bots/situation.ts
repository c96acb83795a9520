import { type FighterPack, lookUp, UNITS_PER_PIXEL } from '../pack/model';
import { isAirborne } from '../rules/conditions';
import { type Rehearsal, rehearsalsOf } from '../rules/rehearsal';
import { type Fighter, ruleOf } from '../rules/state';
import { gestureTicks, isAvailable } from './gestures';

/** What a player can see of the opponent. The pad is not part of it. */
export type Glimpse = Pick<Fighter, 'x' | 'y' | 'vx' | 'vy' | 'state' | 'time' | 'strength' | 'projectiles'>;

export function glimpse({ x, y, vx, vy, state, time, strength, projectiles }: Fighter): Glimpse {
  return { x, y, vx, vy, state, time, strength, projectiles: projectiles.map((projectile) => ({ ...projectile })) };
}

const px = (pixels: number) => pixels * UNITS_PER_PIXEL;

/** The bot's own present, and the opponent's past carried forward by guesswork. */
export class Situation {
  constructor(
    readonly self: Fighter,
    readonly pack: FighterPack,
    readonly foe: Glimpse,
    readonly foePack: FighterPack,
    /** The age of the glimpse, in ticks. */
    readonly lag: number,
  ) {}

  /** Where the opponent should be some ticks from now: how far ahead, and how high. */
  foeIn(ticks: number): { ahead: number; height: number } {
    const { foe, self } = this;
    const { gravity } = this.foePack.stats;
    if (!isAirborne(foe)) {
      return { ahead: Math.abs(foe.x + foe.vx * Math.min(this.lag, 8) - self.x), height: 0 };
    }
    const flight = (foe.vy + Math.sqrt(foe.vy ** 2 + 2 * gravity * foe.y)) / gravity;
    const time = Math.min(this.lag + ticks, flight);
    return {
      ahead: (foe.x + foe.vx * time - self.x) * Math.sign(foe.x - self.x),
      height: time === flight ? 0 : foe.y + foe.vy * time - (gravity * time * time) / 2,
    };
  }

  /** In pixels. */
  get distance(): number {
    return Math.abs(this.foeIn(0).ahead) / UNITS_PER_PIXEL;
  }

  get foeIsJumping(): boolean {
    return this.foeIn(0).height > 0 && !['fall', 'flip', 'held'].includes(this.foe.state);
  }

  /** The move that the opponent was seen in. */
  get foeMove(): Rehearsal | undefined {
    const { state, strength } = this.foe;
    return rehearsalsOf(this.foePack).find((move) => move.move.state === state && move.strength === strength);
  }

  /** For how many more ticks the opponent can neither strike nor guard. */
  get opening(): number {
    const { foe, foeMove, lag } = this;
    const rule = ruleOf(foe, this.foePack);
    const now = foe.time + lag;
    const spent = rule.frames.every(({ hit, start, ticks }) => hit.length === 0 || start + ticks <= now);
    const vulnerable = rule.frames.every(({ hurt, start, ticks }) => hurt.length > 0 || start + ticks <= now);
    if (rule.control !== 'none' || !spent || !vulnerable || this.foeIn(0).height > 0) return 0;
    return (foeMove?.duration ?? rule.timeline.length) - now;
  }

  /** The nearest projectile on its way, and the ticks until it arrives. */
  get incoming(): { ticks: number } | undefined {
    for (const { x, vx, name, age } of this.foe.projectiles) {
      const { ticks: life } = lookUp(this.foePack.projectiles, name);
      const ticks = (this.self.x - x - Math.sign(vx) * px(70)) / vx - this.lag;
      if (ticks > -14 && ticks + this.lag + age < life + 8) return { ticks };
    }
    return undefined;
  }

  options(from: 'ground' | 'air'): Rehearsal[] {
    return rehearsalsOf(this.pack).filter(
      (option) =>
        option.startup > 0 && (option.move.from === 'air') === (from === 'air') && isAvailable(option, this.self),
    );
  }

  /** The ticks from now until a move would land, or infinity if it would miss. */
  landsIn(option: Rehearsal, crouching = false): number {
    const size = this.foePack.stats.size / 100;
    const lead = gestureTicks(option);
    const within = option.move.when?.within;
    const margin = within === undefined ? px(38 * size) : 0;
    const strike = option.strikes.find(({ tick, near, far, bottom, top }) => {
      const { ahead, height } = this.foeIn(lead + tick);
      if (within !== undefined && ahead > px(within + 36 * (size + this.pack.stats.size / 100))) return false;
      const [feet, head] =
        height > 0 ? [height + px(50 * size), height + px(200 * size)] : [0, px((crouching ? 145 : 210) * size)];
      const reach = option.guard === 'throw' ? px(36 * size) : margin;
      return ahead - reach < far && ahead + px(90) > near && bottom < head && top > feet;
    });
    return strike ? lead + strike.tick : Number.POSITIVE_INFINITY;
  }
}
