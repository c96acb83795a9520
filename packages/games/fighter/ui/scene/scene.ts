import type { Frame } from '@ludoteca/engine';
import { type FighterPack, lookUp, type StagePack, UNITS_PER_PIXEL } from '../../pack/model';
import { clamp, STAGE_WIDTH, VIEW_WIDTH } from '../../rules/arena';
import { both, type Fight, frameOf, other, type Pair, ruleOf } from '../../rules/state';
import { type Backdrop, FLOOR, paintBackdrop } from '../art/backdrop';
import { costumeOf } from '../art/costume';
import { type Piece, transform, within } from '../art/piece';
import { CueTracker } from './cue-tracker';
import { Puppet } from './puppet';
import { playSound } from './sound';
import { Sparks } from './sparks';

export interface SceneSettings {
  boxes: boolean;
  calm: boolean;
  effectsOn: boolean;
}

const TRAIL_EVERY_TICKS = 2;
const BACKDROP_DENSITY = 1.5;

/** Turns the frames of one pairing on one stage into pictures and sounds. */
export class Scene {
  private readonly cues = new CueTracker();
  private readonly sparks = new Sparks();
  private time: number | undefined;
  private trailedAt = 0;

  private constructor(
    private readonly puppets: Pair<Puppet>,
    private readonly backdrop: Backdrop,
  ) {}

  static async open(packs: Pair<FighterPack>, stage: StagePack): Promise<Scene> {
    const puppets = both(
      packs,
      async (pack, seat) => new Puppet(pack, await costumeOf(pack, seat === 1 && pack === packs[0])),
    );
    return new Scene(await Promise.all(puppets), await paintBackdrop(stage, BACKDROP_DENSITY));
  }

  draw({ state, previous, alpha, corrected }: Frame<Fight>, { boxes, calm, effectsOn }: SceneSettings): Piece[] {
    const { puppets, sparks } = this;
    const { fighters } = state;
    const time = state.tick + alpha;
    const elapsed = Math.max(0, Math.min(time - (this.time ?? time), 6));
    this.time = time;
    both(puppets, (puppet, seat) => {
      const { victim } = frameOf(other(fighters, seat), other(puppets, seat).pack);
      const tilt = fighters[seat].state === 'held' ? (victim?.tilt ?? 0) : 0;
      puppet.follow(fighters[seat], previous.fighters[seat], { alpha, elapsed, corrected, tick: time, tilt });
    });
    sparks.advance(elapsed);
    this.react(state, effectsOn);

    const camera = clamp((puppets[0].x + puppets[1].x) / 2, (STAGE_WIDTH - VIEW_WIDTH) / 2);
    const jolt = calm ? 0 : sparks.shake * Math.sin(time * 2.4);
    const ambient = calm ? 0 : time;
    const free = (seat: 0 | 1) =>
      ruleOf(fighters[seat], puppets[seat].pack).frames.every(({ hit }) => hit.length === 0);
    const order = free(1) ? ([1, 0] as const) : ([0, 1] as const);
    const fight = [
      ...puppets.map((puppet) => puppet.shadow()),
      ...order.flatMap((seat) => puppets[seat].body(fighters[seat])),
      ...order.flatMap((seat) => puppets[seat].projectiles(fighters[seat], alpha, boxes)),
      ...sparks.pieces(),
      ...(boxes ? order.flatMap((seat) => puppets[seat].boxes(fighters[seat])) : []),
    ];
    return within(transform(VIEW_WIDTH / 2 + jolt, 0), [
      ...this.backdrop.behind(camera, ambient),
      ...within(transform(-camera, FLOOR + jolt / 2), fight),
      ...(calm ? [] : this.backdrop.weather(camera, ambient)),
    ]);
  }

  private react(state: Fight, effectsOn: boolean): void {
    const burst = ({ effects }: FighterPack, name: string, { x, y }: { x: number; y: number }) =>
      this.sparks.burst(lookUp(effects, name), x / UNITS_PER_PIXEL, -y / UNITS_PER_PIXEL);
    for (const cue of this.cues.fresh(state)) {
      const { pack } = other(this.puppets, cue.foreign ? cue.seat : 1 - cue.seat);
      if (cue.kind === 'sound') playSound(pack, cue.name, effectsOn);
      else if (cue.kind === 'effect') burst(pack, cue.name, cue);
    }
    if (Math.abs(state.tick - this.trailedAt) < TRAIL_EVERY_TICKS) return;
    this.trailedAt = state.tick;
    both(this.puppets, ({ pack }, seat) => {
      for (const projectile of state.fighters[seat].projectiles) {
        const { trail } = lookUp(pack.projectiles, projectile.name);
        if (trail) burst(pack, trail, projectile);
      }
    });
  }
}
