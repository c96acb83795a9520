/** A 2D transform, in the order that a canvas takes it. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, x: number, y: number];

/** A picture drawn once, and where its pixels lie in its own coordinates. */
export interface Picture {
  canvas: HTMLCanvasElement;
  frame: Matrix;
  pixelated?: boolean;
}

/** Everything on the screen is a list of these, from back to front, whether PixiJS or a plain canvas draws it. */
export interface Piece {
  picture: Picture;
  matrix: Matrix;
  alpha?: number;
}

export function multiply([a, b, c, d, x, y]: Matrix, [e, f, g, h, u, v]: Matrix): Matrix {
  return [a * e + c * f, b * e + d * f, a * g + c * h, b * g + d * h, a * u + c * v + x, b * u + d * v + y];
}

/** Scales, then turns clockwise by `angle` radians, then moves. */
export function transform(x: number, y: number, angle = 0, scaleX = 1, scaleY = scaleX): Matrix {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y];
}

export function within(outer: Matrix, pieces: readonly Piece[]): Piece[] {
  return pieces.map((piece) => ({ ...piece, matrix: multiply(outer, piece.matrix) }));
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

export type Bounds = readonly [left: number, top: number, width: number, height: number];

export function paintPicture(
  [left, top, width, height]: Bounds,
  density: number,
  paint: (context: CanvasRenderingContext2D) => void,
): Picture {
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * density);
  canvas.height = Math.ceil(height * density);
  const context = contextOf(canvas);
  context.setTransform(density, 0, 0, density, -left * density, -top * density);
  context.lineJoin = 'round';
  context.lineCap = 'round';
  paint(context);
  return { canvas, frame: transform(left, top, 0, 1 / density) };
}

export function drawPieces(context: CanvasRenderingContext2D, pieces: readonly Piece[]): void {
  for (const { picture, matrix, alpha = 1 } of pieces) {
    context.save();
    context.transform(...multiply(matrix, picture.frame));
    context.globalAlpha = alpha;
    context.imageSmoothingEnabled = !picture.pixelated;
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture.canvas, 0, 0);
    context.restore();
  }
}

/** Makes each value on first use, and keeps it. */
export function memoised<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}
