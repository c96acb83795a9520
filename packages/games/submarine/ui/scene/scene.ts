import 'pixi.js/unsafe-eval';
import type { Seat } from '@ludoteca/engine';
import { autoDetectRenderer, Container, type Renderer, type Sprite } from 'pixi.js';
import { UNIT } from '../../rules/arithmetic';
import type { Course } from '../../rules/course/build';
import type { Craft } from '../../rules/loadout';
import { isOnGrid } from '../../rules/state';
import type { Happening } from '../race/happenings';
import type { Shot } from '../race/shot';
import { Backdrop } from './backdrop';
import { Bakery } from './bakery';
import { Camera } from './camera';
import { createNight, darknessAt } from './darkness';
import { Fixtures } from './fixtures';
import { Particles } from './particles';
import { easing, inPixels } from './poses';
import { RockTiles } from './rock-tiles';
import { Sharpness } from './sharpness';
import { Vessel } from './vessel';

export interface Cast {
  course: Course;
  crafts: readonly Craft[];
  names: readonly string[];
}

export interface Direction {
  followed: Seat;
  /** No shaking, swaying or particles. */
  calm: boolean;
  /** The size of the canvas, in CSS pixels. */
  width: number;
  height: number;
}

const SPARKS: Partial<Record<Happening['type'], [count: number, tint: string]>> = {
  blow: [9, '#ffc46b'],
  coin: [6, '#ffe680'],
  checkpoint: [10, '#8dffb0'],
  lap: [18, '#8dffb0'],
  beacon: [20, '#ffe680'],
  banked: [16, '#ffe680'],
  finish: [40, '#ffffff'],
  wreck: [24, '#ff8a5a'],
};

/** Draws a race with PixiJS. */
export class Scene {
  private readonly bakery = new Bakery();
  private readonly stage = new Container();
  private readonly world = new Container();
  private readonly boats = new Container();
  private readonly sharpness = new Sharpness(Math.min(devicePixelRatio, 2));
  private readonly camera: Camera;
  private readonly backdrop: Backdrop;
  private readonly rock: RockTiles;
  private readonly fixtures: Fixtures;
  private readonly particles: Particles;
  private readonly night: Sprite;
  private readonly vessels: Vessel[];
  private ghost: { craft: Craft; vessel: Vessel } | undefined;
  private shake = 0;

  static async create(cast: Cast): Promise<Scene> {
    // A browser without WebGL gets PixiJS's canvas renderer. Events and the rest of its extensions are not needed.
    const renderer = await autoDetectRenderer({ preference: ['webgl', 'canvas'], skipExtensionImports: true });
    return new Scene(renderer, cast);
  }

  private constructor(
    private readonly renderer: Renderer,
    private readonly cast: Cast,
  ) {
    const { bakery } = this;
    const { course, crafts, names } = cast;
    this.camera = new Camera(course.plan);
    this.backdrop = new Backdrop(course.plan, bakery);
    this.rock = new RockTiles(course, bakery);
    this.fixtures = new Fixtures(course, bakery);
    this.particles = new Particles(bakery);
    this.night = createNight(bakery);
    this.vessels = crafts.map((craft, seat) => new Vessel(craft, names[seat] ?? '', bakery));
    this.boats.addChild(...this.vessels.map(({ body }) => body));
    this.stage
      .addChild(this.world)
      .addChild(this.backdrop.layer, this.rock.layer, this.fixtures.layer, this.particles.layer, this.night);
    this.world.addChild(this.fixtures.lights, this.boats, ...this.vessels.map(({ label }) => label));
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  draw(shot: Shot, { followed, calm, width, height }: Direction): void {
    const { state, places, tick, elapsedMs } = shot;
    const [submarine, place, vessel] = [state.submarines[followed], places[followed], this.vessels[followed]];
    if (!submarine || !place || !vessel || width === 0 || height === 0) return;
    const resolution = this.sharpness.after(elapsedMs);
    this.resize(width, height, resolution);

    const velocity = inPixels({ x: submarine.vx, y: submarine.vy });
    const view = this.camera.follow(place, velocity, width / height, elapsedMs);
    const zoom = width / view.width;
    const seconds = calm ? 0 : shot.nowMs / 1000;
    this.backdrop.show(view, seconds);
    this.rock.show(view, zoom * this.sharpness.best);
    this.fixtures.show({ seconds, tick, followed: submarine });
    this.showVessels(shot, followed);
    this.showGhost(shot);
    if (!calm) this.showEffects(shot, followed);

    this.night.alpha = darknessAt(this.cast.course.plan, place.y);
    this.night.visible = this.night.alpha > 0.02;
    this.night.position.set(place.x, place.y);
    this.night.rotation = vessel.aim;
    this.shake *= 1 - easing(elapsedMs, 70);
    this.world.scale.set(zoom);
    this.world.position.set(-view.x * zoom, -(view.y + this.shake * Math.sin(shot.nowMs / 14)) * zoom);
    this.renderer.render(this.stage);
  }

  destroy(): void {
    this.stage.destroy({ children: true });
    this.bakery.destroy();
    this.renderer.destroy({ removeView: true });
  }

  private resize(width: number, height: number, resolution: number): void {
    const { screen } = this.renderer;
    const fits = Math.abs(screen.width - width) < 2 && Math.abs(screen.height - height) < 2;
    if (!fits || this.renderer.resolution !== resolution) this.renderer.resize(width, height, resolution);
  }

  private showVessels({ state, places, tick, elapsedMs }: Shot, followed: Seat): void {
    this.vessels.forEach((vessel, seat) => {
      const [submarine, place] = [state.submarines[seat], places[seat]];
      if (!submarine || !place) return;
      vessel.show(submarine, place, tick, darknessAt(this.cast.course.plan, place.y), elapsedMs);
      vessel.body.zIndex = seat === followed ? 1 : 0;
      // On the grid, names would cover the neighbours. A ring picks out one's own submarine instead.
      vessel.label.visible = seat !== followed && !isOnGrid(state);
      vessel.ring.visible = seat === followed && isOnGrid(state) && this.vessels.length > 1;
    });
  }

  private showGhost({ ghost, elapsedMs }: Shot): void {
    if (this.ghost && this.ghost.craft !== ghost?.craft) {
      this.ghost.vessel.body.destroy({ children: true });
      this.ghost = undefined;
    }
    if (!ghost) return;
    if (!this.ghost) {
      this.ghost = { craft: ghost.craft, vessel: new Vessel(ghost.craft, '', this.bakery) };
      this.boats.addChild(this.ghost.vessel.body).alpha = 0.42;
    }
    this.ghost.vessel.show(ghost.submarine, ghost.place, Number.POSITIVE_INFINITY, 0, elapsedMs);
  }

  private showEffects({ state, places, happenings, elapsedMs }: Shot, followed: Seat): void {
    for (const { type, seat } of happenings) {
      const place = places[seat];
      if (!place || (seat !== followed && type !== 'blow' && type !== 'wreck')) continue;
      const sparks = SPARKS[type];
      if (sparks) this.particles.sparks(place, ...sparks);
      if (type === 'wreck' || type === 'splash') this.particles.bubbles(place, 16, 220);
      if (type === 'blow' && seat === followed) this.shake = 3 + (state.submarines[seat]?.blowDamage ?? 0) / UNIT;
    }
    state.submarines.forEach((submarine, seat) => {
      this.vessels[seat]?.leaveWake(submarine, this.particles, elapsedMs);
    });
    this.particles.advance(elapsedMs);
  }
}
