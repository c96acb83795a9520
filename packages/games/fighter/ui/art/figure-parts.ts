import type { Part, Shape } from '../../pack/schema/art';
import { type Bounds, contextOf, type Picture, paintPicture } from './piece';
import { drawShapes, type Palette, pathOf } from './shapes';

const INK = '#1d1220';
const OUTLINE = 4.4;
const DENSITY = 3;

/** The room that each part may take, about its joint. */
function boundsOf(part: Part): Bounds {
  if (part === 'torso') return [-56, -104, 112, 124];
  if (part === 'hair' || part === 'sash') return [-48, -28, 80, 128];
  if (['head', 'calm', 'shout', 'hurt'].includes(part)) return [-44, -84, 88, 108];
  if (['fist', 'palm', 'foot'].includes(part)) return [-24, -20, 66, 62];
  return part === 'hips' ? [-44, -28, 88, 76] : [-34, -28, 68, 114];
}

const isFace = (part: Part) => part === 'calm' || part === 'shout' || part === 'hurt';

export function paintOutline(part: Part, shapes: readonly Shape[]): Picture | undefined {
  if (isFace(part) || shapes.length === 0) return undefined;
  return paintPicture(boundsOf(part), DENSITY, (context) => {
    context.strokeStyle = INK;
    context.fillStyle = INK;
    for (const shape of shapes.filter(({ inside, fill, width = 0 }) => !inside && (fill || width > 4))) {
      context.lineWidth = OUTLINE + (shape.line ? (shape.width ?? 0) : 0);
      context.stroke(pathOf(shape));
    }
  });
}

/** Tints the strip of a picture that its own silhouette, moved sideways, leaves uncovered. */
function tintEdge({ canvas }: Picture, shift: number, colour: string): void {
  const edge = document.createElement('canvas');
  [edge.width, edge.height] = [canvas.width, canvas.height];
  const mask = contextOf(edge);
  mask.fillStyle = colour;
  mask.fillRect(0, 0, edge.width, edge.height);
  mask.globalCompositeOperation = 'destination-out';
  mask.drawImage(canvas, shift * DENSITY, 0);
  const context = contextOf(canvas);
  context.resetTransform();
  context.globalCompositeOperation = 'source-atop';
  context.drawImage(edge, 0, 0);
}

/** Paints a part in flat colours, then shades its back and lights its front, as in a cel. */
export function paintPart(part: Part, shapes: readonly Shape[], palette: Palette, far: boolean): Picture {
  const bounds = boundsOf(part);
  const picture = paintPicture(bounds, DENSITY, (context) => {
    drawShapes(context, shapes, palette);
    if (!far) return;
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = '#2a10402b';
    context.fillRect(...bounds);
  });
  if (isFace(part)) return picture;
  tintEdge(picture, part === 'torso' ? 10 : part === 'head' ? 4 : 6.5, '#3a10453d');
  tintEdge(picture, -2.2, '#fff6e045');
  return picture;
}
