import { BRAND_LIMITS, ICON_SHAPES, type IconShape, Problem } from '@ludoteca/protocol';

// Only pixels are taken from an upload, so nothing else that its file holds is ever served.

interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and opacity, a byte each. */
  data: Buffer;
}

/** `fill` is the share of the side that the logo takes. A phone may cut a maskable icon to a circle of 80%. */
const LAYOUTS: Record<IconShape, { side: number; fill: number }> = {
  192: { side: 192, fill: 0.88 },
  512: { side: 512, fill: 0.88 },
  maskable: { side: 512, fill: 0.8 / Math.SQRT2 },
};
const [WHITE, CHARCOAL] = [255, 32];
/** Where a PNG file's header has these. */
const [WIDTH_AT, HEIGHT_AT, INTERLACE_AT] = [16, 20, 28];

export async function drawIcons(file: Buffer): Promise<{ shape: IconShape; png: Uint8Array<ArrayBuffer> }[]> {
  const { PNG } = await import('pngjs');
  const logo = decode(file, PNG.sync.read);
  const backdrop = backdropFor(logo);
  return ICON_SHAPES.map((shape) => {
    const { side, fill } = LAYOUTS[shape];
    const icon = new PNG({ width: side, height: side });
    paint(icon, logo, (side * fill) / Math.max(logo.width, logo.height), backdrop);
    return { shape, png: new Uint8Array(PNG.sync.write(icon)) };
  });
}

function decode(file: Buffer, read: (file: Buffer) => Picture): Picture {
  const limit = BRAND_LIMITS.logoSide;
  try {
    // A small file can unpack to gigabytes, and the library bounds that only where it is not interlaced.
    const fits = [WIDTH_AT, HEIGHT_AT].every((at) => file.readUInt32BE(at) > 0 && file.readUInt32BE(at) <= limit);
    if (fits && file[INTERLACE_AT] === 0) return read(file);
  } catch {
    // Refused below.
  }
  throw new Problem(400, 'logo-unreadable', `A logo is a PNG file, not interlaced, of at most ${limit} pixels a side.`);
}

/** The grey that shows through the logo: dark only for one that is drawn in light colours on nothing. */
function backdropFor({ data }: Picture): number {
  let [ink, light] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const opacity = data.readUInt8(at + 3) / 255;
    ink += opacity;
    light += (opacity * (data.readUInt8(at) + data.readUInt8(at + 1) + data.readUInt8(at + 2))) / (3 * 255);
  }
  return ink < (0.9 * data.length) / 4 && light > 0.8 * ink ? CHARCOAL : WHITE;
}

/** Each pixel is the mean of the logo's pixels under it. */
function paint(icon: Picture, logo: Picture, scale: number, backdrop: number): void {
  const spansOver = (length: number): [from: number, to: number][] =>
    Array.from({ length: icon.width }, (_, index) => {
      const from = (index - icon.width / 2) / scale + length / 2;
      return [Math.max(0, Math.floor(from)), Math.min(length, Math.ceil(from + 1 / scale))];
    });
  const columns = spansOver(logo.width);
  icon.data.fill(Buffer.from([backdrop, backdrop, backdrop, 255]));
  spansOver(logo.height).forEach(([top, bottom], row) => {
    columns.forEach(([left, right], column) => {
      if (top >= bottom || left >= right) return;
      for (let channel = 0; channel < 3; channel++) {
        let lift = 0;
        for (let y = top; y < bottom; y++) {
          for (let at = (y * logo.width + left) * 4; at < (y * logo.width + right) * 4; at += 4) {
            lift += (((logo.data[at + channel] ?? 0) - backdrop) * (logo.data[at + 3] ?? 0)) / 255;
          }
        }
        const mean = backdrop + lift / ((bottom - top) * (right - left));
        icon.data[(row * icon.width + column) * 4 + channel] = Math.round(mean);
      }
    });
  });
}
