import { type AnimationFrame, type Rect, UNITS_PER_PIXEL } from '../../pack/model';
import { memoised, type Piece, paintPicture, transform } from './piece';

export const BOX_COLOURS = { hurt: '#2f9bff', push: '#3ddc84', hit: '#ff2d55' } as const;
const BORDER = 2;

const swatch = memoised((colour: string) =>
  paintPicture([0, 0, 1, 1], 4, (context) => {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
  }),
);

export function boxPieces(box: Rect, kind: keyof typeof BOX_COLOURS): Piece[] {
  const [x, y] = [box.near / UNITS_PER_PIXEL, -box.top / UNITS_PER_PIXEL];
  const [width, height] = [(box.far - box.near) / UNITS_PER_PIXEL, (box.top - box.bottom) / UNITS_PER_PIXEL];
  const picture = swatch(BOX_COLOURS[kind]);
  const borders = [
    transform(x, y, 0, width, BORDER),
    transform(x, y + height - BORDER, 0, width, BORDER),
    transform(x, y, 0, BORDER, height),
    transform(x + width - BORDER, y, 0, BORDER, height),
  ];
  const alpha = { hit: 0.4, hurt: 0.12, push: 0 }[kind];
  return [
    { picture, matrix: transform(x, y, 0, width, height), alpha },
    ...borders.map((matrix) => ({ picture, matrix })),
  ];
}

/** For a fighter who stands on the origin and faces right. */
export function frameBoxes({ hurt, push, hit }: AnimationFrame): Piece[] {
  return [
    ...boxPieces(push, 'push'),
    ...hurt.flatMap((box) => boxPieces(box, 'hurt')),
    ...hit.flatMap((box) => boxPieces(box, 'hit')),
  ];
}
