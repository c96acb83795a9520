import { Container, Sprite } from 'pixi.js';
import type { Course } from '../../rules/course/build';
import { SKY } from '../../rules/course/terrain';
import type { Bakery, Box } from './bakery';
import { RockPainter } from './rock-painter';

const TILE = 384;
/** Tiles overlap by this much on each side, so that no seam shows between them. */
const BLEED = 2;
/** Beyond this many, those out of sight for longest are freed: a whole course would not fit in a phone. */
const KEPT_TILES = 72;

/** The rock, baked tile by tile as the camera comes near. */
export class RockTiles {
  readonly layer = new Container();
  private readonly painter: RockPainter;
  /** In order of last use. Null is open water. */
  private readonly tiles = new Map<string, Sprite | null>();

  constructor(
    private readonly course: Course,
    private readonly bakery: Bakery,
  ) {
    this.painter = new RockPainter(course);
  }

  /** `density` is the screen's pixels for each of the course's. */
  show(view: Box, density: number): void {
    const resolution = Math.min(2, Math.ceil(density * 2) / 2);
    for (const tile of this.layer.children) tile.visible = false;
    for (const box of this.boxesOver(view, 0)) {
      const tile = this.fetch(box, resolution);
      if (tile) tile.visible = true;
    }
    // One tile a frame, ahead of need, keeps the work even.
    const upcoming = this.boxesOver(view, TILE / 2).find((box) => !this.tiles.has(keyOf(box)));
    if (upcoming) this.fetch(upcoming, resolution);
    for (const [key, tile] of this.tiles) {
      if (this.tiles.size <= KEPT_TILES) break;
      this.tiles.delete(key);
      if (tile) this.bakery.discard(tile.texture);
      tile?.destroy();
    }
  }

  private fetch(box: Box, resolution: number): Sprite | null {
    const key = keyOf(box);
    const known = this.tiles.get(key);
    const tile = known === undefined ? this.bake(box, resolution) : known;
    this.tiles.delete(key);
    this.tiles.set(key, tile);
    return tile;
  }

  private bake(box: Box, resolution: number): Sprite | null {
    if (this.painter.isBlank(box)) return null;
    const bled = { x: box.x - BLEED, y: box.y - BLEED, width: TILE + 2 * BLEED, height: TILE + 2 * BLEED };
    const texture = this.bakery.bake(bled, resolution, (pen) => this.painter.paint(pen, bled));
    return this.layer.addChild(new Sprite({ texture, visible: false }));
  }

  private boxesOver(view: Box, margin: number): Box[] {
    const { width, depth } = this.course.plan;
    const starts = (from: number, size: number, min: number, max: number) => {
      const first = Math.floor((Math.max(from - margin, min) - min) / TILE) * TILE + min;
      const count = Math.ceil((Math.min(from + size + margin, max) - first) / TILE);
      return Array.from({ length: count }, (_, index) => first + index * TILE);
    };
    return starts(view.y, view.height, -SKY, depth).flatMap((y) =>
      starts(view.x, view.width, 0, width).map((x) => ({ x, y, width: TILE, height: TILE })),
    );
  }
}

function keyOf({ x, y }: Box): string {
  return `${x},${y}`;
}
