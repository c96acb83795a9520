import { mix } from '@ludoteca/engine';
import type { StagePack } from '../../pack/model';
import type { Layer } from '../../pack/schema/manifest';
import { VIEW_WIDTH } from '../../rules/arena';
import { type Matrix, type Piece, paintPicture, transform } from './piece';
import { decodeImage, drawShapes } from './shapes';

export const VIEW_HEIGHT = 540;
/** Where feet touch the floor, from the top of the screen. */
export const FLOOR = 492;

/** A stage, ready to draw, with x from the middle of the screen. `camera` is in pixels. */
export interface Backdrop {
  behind(camera: number, tick: number): Piece[];
  weather(camera: number, tick: number): Piece[];
}

/** A floor's far edge moves less than its near edge, which slants it as the camera pans. */
function scrolled({ area, parallax, sway = [0, 0, 1] }: Layer, camera: number, tick: number): Matrix {
  const [top, bottom] = typeof parallax === 'number' ? [parallax, parallax] : parallax;
  const slant = (-camera * (bottom - top)) / area[3];
  const swing = Math.sin((2 * Math.PI * tick) / sway[2]);
  return [1, 0, slant, 1, -camera * top - slant * area[1] + sway[0] * swing, sway[1] * swing];
}

const wrap = (value: number, range: number) => ((value % range) + range) % range;

export async function paintBackdrop(stage: StagePack, density: number): Promise<Backdrop> {
  const layers = await Promise.all(
    stage.layers.map(async (layer) => {
      const image = layer.image ? await decodeImage(stage.files, layer.image) : undefined;
      const picture = paintPicture(layer.area, density, (context) => {
        if (image) context.drawImage(image, ...layer.area);
        drawShapes(context, layer.shapes ?? []);
      });
      return { layer, picture };
    }),
  );
  const { colour = '#fff', count = 0, size = [0, 0], speed = [0, 0] } = stage.weather ?? {};
  const speck = paintPicture([-8, -8, 16, 16], 2, (context) =>
    drawShapes(context, [{ oval: [0, 0, 7, 7], fill: colour }]),
  );

  return {
    behind: (camera, tick) =>
      layers.map(({ layer, picture }) => ({
        picture,
        matrix: scrolled(layer, camera, tick),
        alpha: 1 - (layer.flicker ?? 0) * Math.abs(Math.sin(tick / 9) * Math.sin(tick / 23)),
      })),
    weather: (camera, tick) =>
      Array.from({ length: count }, (_, index) => {
        const depth = 0.5 + (mix(index + 1) % 100) / 120;
        const seconds = (tick / 60) * depth;
        const drift = 14 * Math.sin(tick / 40 + index);
        const x = wrap((mix(index + 500) % 4000) + speed[0] * seconds + drift - camera * depth, VIEW_WIDTH);
        const y = wrap((mix(index + 900) % 4000) + speed[1] * seconds, VIEW_HEIGHT);
        const matrix = transform(
          x - VIEW_WIDTH / 2,
          y,
          tick / 30 + index,
          (size[0] * depth) / 14,
          (size[1] * depth) / 14,
        );
        return { picture: speck, matrix, alpha: 0.8 };
      }),
  };
}
