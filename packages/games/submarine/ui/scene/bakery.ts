import { CanvasSource, Sprite, Texture } from 'pixi.js';
import type { Shape } from '../art/hulls';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Pen = CanvasRenderingContext2D;

export function square(reach: number): Box {
  return { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach };
}

export function drawShapes(pen: Pen, shapes: readonly Shape[]): void {
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  for (const { path, fill, stroke, width = 1 } of shapes) {
    const outline = new Path2D(path);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(outline);
    }
    if (stroke) {
      pen.strokeStyle = stroke;
      pen.lineWidth = width;
      pen.stroke(outline);
    }
  }
}

/** Spreads colours evenly along a gradient. */
export function blend(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => {
    gradient.addColorStop(index / (colours.length - 1), colour);
  });
  return gradient;
}

/** Paints vector art into textures once, so that a frame is nothing but sprites, and frees them all at the end. */
export class Bakery {
  private readonly textures = new Set<Texture>();

  /** A sprite of the texture measures as `box` does, and is anchored at the drawing's origin. */
  bake(box: Box, resolution: number, paint: (pen: Pen) => void): Texture {
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(box.width * resolution);
    canvas.height = Math.ceil(box.height * resolution);
    // Its pixels are read once, for the upload, so an accelerated canvas would only add a round trip.
    const pen = canvas.getContext('2d', { willReadFrequently: true });
    if (!pen) throw new Error('This browser has no 2D canvas.');
    pen.scale(resolution, resolution);
    pen.translate(-box.x, -box.y);
    paint(pen);
    const source = new CanvasSource({ resource: canvas, resolution });
    const texture = new Texture({ source, defaultAnchor: { x: -box.x / box.width, y: -box.y / box.height } });
    this.textures.add(texture);
    return texture;
  }

  shapes(reach: number, shapes: readonly Shape[]): Texture {
    return this.bake(square(reach), 2, (pen) => drawShapes(pen, shapes));
  }

  /** A soft white disc, 64 pixels across, to tint and scale. */
  glow(): Texture {
    return this.bake(square(32), 1, (pen) => {
      pen.fillStyle = blend(pen.createRadialGradient(0, 0, 0, 0, 0, 32), ['#ffffffff', '#ffffff50', '#ffffff00']);
      pen.fillRect(-32, -32, 64, 64);
    });
  }

  /** A box filled with colours from top to bottom. */
  wash(box: Box, colours: readonly string[]): Sprite {
    const texture = this.bake({ x: 0, y: 0, width: 2, height: 256 }, 1, (pen) => {
      pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, 256), colours);
      pen.fillRect(0, 0, 2, 256);
    });
    return new Sprite({ texture, ...box });
  }

  discard(texture: Texture): void {
    this.textures.delete(texture);
    texture.destroy(true);
  }

  destroy(): void {
    for (const texture of this.textures) this.discard(texture);
  }
}
