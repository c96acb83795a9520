import type { PackFiles } from '../../pack/archive';
import type { Shape } from '../../pack/schema/art';

export type Palette = Readonly<Record<string, string>>;

/** Shows up a colour that the palette lacks. */
const MISSING = '#ff00ff';

export function pathOf({ d, oval, repeat = [1, 0, 0] }: Shape): Path2D {
  const single = new Path2D(d);
  if (oval) single.ellipse(...oval, 0, 0, 2 * Math.PI);
  const [count, across, down] = repeat;
  const path = new Path2D();
  for (let copy = 0; copy < count; copy++) path.addPath(single, { e: copy * across, f: copy * down });
  return path;
}

export function drawShapes(context: CanvasRenderingContext2D, shapes: readonly Shape[], palette: Palette = {}): void {
  const colourOf = (paint: string) => (paint.startsWith('#') ? paint : (palette[paint] ?? MISSING));
  for (const shape of shapes) {
    const { fill, line, width = 1.5, glow, inside, span = [0, 1] } = shape;
    const path = pathOf(shape);
    context.save();
    if (inside) context.globalCompositeOperation = 'source-atop';
    if (glow) {
      context.shadowColor = colourOf([fill ?? line ?? MISSING].flat()[0] ?? MISSING);
      context.shadowBlur = glow * context.getTransform().a;
    }
    if (Array.isArray(fill)) {
      const gradient = context.createLinearGradient(0, span[0], 0, span[1]);
      for (const [at, stop] of fill.entries()) gradient.addColorStop(at / (fill.length - 1), colourOf(stop));
      context.fillStyle = gradient;
    } else if (fill) context.fillStyle = colourOf(fill);
    if (fill) context.fill(path);
    if (line) {
      context.strokeStyle = colourOf(line);
      context.lineWidth = width;
      context.stroke(path);
    }
    context.restore();
  }
}

/** Nothing if the browser refuses it. A fight must go on all the same, or its player would lose. */
export function decodeImage(files: PackFiles, path: string): Promise<ImageBitmap | undefined> {
  return createImageBitmap(new Blob([Uint8Array.from(files.get(path) ?? [])])).catch(() => undefined);
}
