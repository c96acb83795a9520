import { type FighterPack, type FigureArt, lookUp, type SheetArt } from '../../pack/model';
import type { Part, Pose, Shape } from '../../pack/schema/art';
import type { Point } from '../../pack/schema/basics';
import { paintOutline, paintPart } from './figure-parts';
import { memoised, type Picture, type Piece, paintPicture, transform, within } from './piece';
import { decodeImage, drawShapes, type Palette } from './shapes';
import { articulate, headOf } from './skeleton';

/** A fighter's art, ready to draw. Its pieces stand on the origin and face right. */
export interface Costume {
  /** `joints` is the pose in between key frames, which only a figure has. */
  pieces(pose: string, joints?: Pose, sway?: number): Piece[];
  projectile(name: string): Piece[];
  /** The middle of the head in the stance. */
  head: Point;
}

const PROJECTILE_BOUNDS = [-90, -90, 180, 180] as const;
const costumes = new WeakMap<FighterPack, Map<boolean, Promise<Costume>>>();

/** `alternate` tells the second fighter of a mirror match apart. */
export function costumeOf(pack: FighterPack, alternate = false): Promise<Costume> {
  const known = costumes.get(pack) ?? new Map<boolean, Promise<Costume>>();
  const { art } = pack;
  const costume =
    known.get(alternate) ?? (art.type === 'figure' ? dress(pack, art, alternate) : cut(pack, art, alternate));
  costumes.set(pack, known.set(alternate, costume));
  return costume;
}

function shapesAsPieces(shapes: readonly Shape[], palette?: Palette): Piece[] {
  const picture = paintPicture(PROJECTILE_BOUNDS, 2, (context) => drawShapes(context, shapes, palette));
  return [{ picture, matrix: transform(0, 0) }];
}

async function dress(pack: FighterPack, art: FigureArt, alternate: boolean): Promise<Costume> {
  const palette: Palette = { ...art.palettes[0], ...(alternate ? art.palettes[1] : {}) };
  const shapesOf = (part: Part) => art.parts.get(part) ?? [];
  const outline = memoised((part: Part) => paintOutline(part, shapesOf(part)));
  const [near, far] = [false, true].map((isFar) =>
    memoised((part: Part) => paintPart(part, shapesOf(part), palette, isFar)),
  );
  const size = pack.stats.size / 100;
  const [x, y] = headOf(lookUp(art.poses, 'stance'));
  return {
    head: [x * size, y * size],
    pieces(pose, joints = lookUp(art.poses, pose), sway = 0) {
      const pieces = articulate(joints, art, sway).flatMap((group) =>
        [outline, group.far ? far : near].flatMap((pictureOf) =>
          group.joints.flatMap(({ part, matrix }) => {
            const picture = shapesOf(part).length > 0 && pictureOf?.(part);
            return picture ? { picture, matrix } : [];
          }),
        ),
      );
      return within(transform(0, 0, 0, size), pieces);
    },
    projectile: memoised((name) => shapesAsPieces(lookUp(pack.projectiles, name).art as Shape[], palette)),
  };
}

/** Stands in for every cell of a sheet that cannot be shown. */
function silhouette({ anchor: [x, feet], zoom }: SheetArt, fill: string): Shape[] {
  const unit = Math.min(feet, 230 / zoom) / 16;
  return [
    { oval: [x, feet - 14 * unit, 2 * unit, 2 * unit], fill },
    { oval: [x, feet - 9 * unit, 2.6 * unit, 3.6 * unit], fill },
    ...[-1, 1].map((side): Shape => ({ oval: [x + 1.3 * side * unit, feet - 3.6 * unit, unit, 3.6 * unit], fill })),
  ];
}

async function cut(pack: FighterPack, art: SheetArt, alternate: boolean): Promise<Costume> {
  const image = await decodeImage(pack.files, art.image);
  const [width, height] = art.cell;
  const columns = image ? Math.floor(image.width / width) : 1;
  const zoom = (art.zoom * pack.stats.size) / 100;
  const cell = memoised((index: number): Picture => {
    const picture = paintPicture([0, 0, width, height], 1, (context) => {
      if (image) context.drawImage(image, -(index % columns) * width, -Math.floor(index / columns) * height);
      else drawShapes(context, silhouette(art, pack.colour));
      if (!alternate) return;
      context.globalCompositeOperation = 'source-atop';
      context.fillStyle = '#2848d050';
      context.fillRect(0, 0, width, height);
    });
    return { ...picture, pixelated: art.zoom > 1 };
  });
  const anchored = (pose: string, [x, y]: Point): Piece[] => [
    { picture: cell(lookUp(art.poses, pose)), matrix: transform(-x * zoom, -y * zoom, 0, zoom) },
  ];
  return {
    head: [14, (-205 * pack.stats.size) / 100],
    pieces: (pose) => anchored(pose, art.anchor),
    projectile: memoised((name) => {
      const look = lookUp(pack.projectiles, name).art;
      return typeof look === 'string' ? anchored(look, [width / 2, height / 2]) : shapesAsPieces(look);
    }),
  };
}
