import { Container, Sprite, type Texture } from 'pixi.js';
import type { Point } from '../../rules/arithmetic';
import { BUBBLE } from '../art/things';
import type { Bakery } from './bakery';

const MAX_PARTICLES = 220;

interface Particle {
  sprite: Sprite;
  /** Pixels a second. */
  velocity: Point;
  buoyant: boolean;
  lifeMs: number;
  leftMs: number;
}

/** Wakes and sparks. They are for show alone, so they may use `Math.random`. */
export class Particles {
  readonly layer = new Container();
  private readonly live = new Set<Particle>();
  private readonly spare: Sprite[] = [];
  private readonly bubble: Texture;
  private readonly spark: Texture;

  constructor(bakery: Bakery) {
    this.bubble = bakery.shapes(16, BUBBLE);
    this.spark = bakery.shapes(16, [{ path: 'M0-15L4-4L15 0L4 4L0 15L-4 4L-15 0L-4-4Z', fill: '#fff' }]);
  }

  bubbles(at: Point, count: number, speed: number): void {
    for (let made = 0; made < count; made++) this.emit(this.bubble, '#ffffff', at, speed, 1100);
  }

  sparks(at: Point, count: number, tint: string): void {
    for (let made = 0; made < count; made++) this.emit(this.spark, tint, at, 330, 550);
  }

  advance(elapsedMs: number): void {
    const drag = 0.5 ** (elapsedMs / 220);
    for (const particle of this.live) {
      const { sprite, velocity, buoyant } = particle;
      particle.leftMs -= elapsedMs;
      velocity.x *= drag;
      velocity.y = velocity.y * drag - (buoyant ? elapsedMs * 0.2 : 0);
      sprite.x += (velocity.x * elapsedMs) / 1000;
      sprite.y += (velocity.y * elapsedMs) / 1000;
      sprite.alpha = Math.min(0.9, (1.5 * particle.leftMs) / particle.lifeMs);
      if (particle.leftMs > 0 && !(buoyant && sprite.y < 0)) continue;
      sprite.visible = false;
      this.live.delete(particle);
      this.spare.push(sprite);
    }
  }

  private emit(texture: Texture, tint: string, at: Point, speed: number, lifeMs: number): void {
    if (this.live.size >= MAX_PARTICLES) return;
    const sprite = this.spare.pop() ?? this.layer.addChild(new Sprite({ anchor: 0.5 }));
    Object.assign(sprite, { texture, tint, visible: true, x: at.x, y: at.y });
    const buoyant = texture === this.bubble;
    sprite.scale.set((buoyant ? 0.14 : 0.3) + Math.random() * 0.26);
    const [angle, thrown] = [Math.random() * 2 * Math.PI, speed * (0.3 + 0.7 * Math.random())];
    const velocity = { x: Math.cos(angle) * thrown, y: Math.sin(angle) * thrown };
    this.live.add({ sprite, velocity, buoyant, lifeMs, leftMs: lifeMs });
  }
}
