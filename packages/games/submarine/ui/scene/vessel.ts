import { Container, Sprite, type Texture } from 'pixi.js';
import { clamp, type Point, UNIT } from '../../rules/arithmetic';
import type { Craft } from '../../rules/loadout';
import type { Submarine } from '../../rules/state';
import { INK } from '../art/colours';
import { circle, drawingOf, FRAME } from '../art/hulls';
import { type Bakery, blend, drawShapes } from './bakery';
import type { Particles } from './particles';
import { easing } from './poses';

const SCALE = 0.82;
const WAKE_PIXELS = 20;
const FLASH_TICKS = 9;

/** One submarine on the screen: its hull, its headlight and its name. */
export class Vessel {
  readonly body = new Container();
  readonly label: Sprite;
  readonly ring: Sprite;
  /** 1 faces right and -1 left. Between them it is turning. */
  private turn = 1;
  private pitch = 0;
  private wake = 0;
  private readonly hull: Sprite;
  private readonly beam: Sprite;

  constructor(craft: Craft, name: string, bakery: Bakery) {
    const ring = bakery.shapes(56, [{ path: circle(0, 0, 51), fill: '#ffffff40', stroke: '#ffe680', width: 5 }]);
    this.ring = this.body.addChild(new Sprite({ texture: ring, visible: false }));
    this.beam = this.body.addChild(new Sprite({ texture: bakeBeam(bakery), x: 31, scale: 3 }));
    this.hull = this.body.addChild(new Sprite({ texture: bakeHull(bakery, craft), scale: SCALE }));
    this.label = new Sprite(bakeName(bakery, name));
  }

  /** Where the headlight points, in radians. */
  get aim(): number {
    return Math.atan2(Math.sin(this.pitch) + (1 - Math.abs(this.turn)) * 0.3, this.turn * Math.cos(this.pitch));
  }

  /** `darkness` runs from 0 to 1. */
  show(submarine: Submarine, place: Point, tick: number, darkness: number, elapsedMs: number): void {
    const wrecked = submarine.status === 'wrecked';
    const climb = Math.atan2(submarine.vy, Math.abs(submarine.vx) + 3 * UNIT);
    this.pitch += ((wrecked ? 0.6 : clamp(climb, -0.85, 0.85)) - this.pitch) * easing(elapsedMs, 70);
    this.turn += (submarine.facing - this.turn) * easing(elapsedMs, 55);
    this.body.position.set(place.x, place.y);
    this.body.scale.x = Math.sign(this.turn) * Math.max(0.25, Math.abs(this.turn));
    this.body.rotation = this.pitch * this.turn;
    const struck = submarine.blowTick > 0 && tick - submarine.blowTick < FLASH_TICKS;
    this.hull.tint = wrecked ? '#6b7280' : struck ? '#ff8a7a' : '#ffffff';
    this.beam.alpha = wrecked ? 0 : 0.12 + 0.4 * darkness;
    this.label.position.set(place.x, place.y - 50);
  }

  leaveWake({ vx, vy }: Submarine, particles: Particles, elapsedMs: number): void {
    this.wake += ((Math.hypot(vx, vy) / UNIT) * 0.06 + 0.03) * elapsedMs;
    if (this.wake < WAKE_PIXELS) return;
    this.wake = 0;
    const stern = { x: this.body.x - 46 * Math.cos(this.aim), y: this.body.y - 46 * Math.sin(this.aim) };
    particles.bubbles(stern, 1, 50);
  }
}

function bakeHull(bakery: Bakery, { model, paint }: Craft): Texture {
  const { behind, hull, skin, front } = drawingOf(model, paint);
  return bakery.bake(FRAME, 2, (pen) => {
    drawShapes(pen, behind);
    pen.save();
    pen.clip(new Path2D(hull));
    drawShapes(pen, skin);
    pen.restore();
    drawShapes(pen, front);
  });
}

function bakeBeam(bakery: Bakery): Texture {
  return bakery.bake({ x: 0, y: -40, width: 110, height: 80 }, 1, (pen) => {
    pen.fillStyle = blend(pen.createRadialGradient(0, 0, 0, 0, 0, 110), ['#fff6c860', '#fff6c820', '#fff6c800']);
    for (const spread of [38, 30, 22]) pen.fill(new Path2D(`M0-1L110 ${-spread}V${spread}L0 1Z`));
  });
}

function bakeName(bakery: Bakery, name: string): Texture {
  return bakery.bake({ x: -90, y: -12, width: 180, height: 24 }, 2, (pen) => {
    pen.font = `800 15px ${getComputedStyle(document.body).fontFamily}`;
    Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round', lineWidth: 3.5 });
    pen.strokeStyle = INK;
    pen.strokeText(name, 0, 0, 172);
    pen.fillStyle = '#fff';
    pen.fillText(name, 0, 0, 172);
  });
}
