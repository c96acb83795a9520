import CRC32 from 'crc-32';
import { joined, tagAt, viewOf } from './bytes';
import { inflate } from './inflate';

// Follows the W3C's PNG specification as far as a decoder can fail. No pixel is kept.

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const CUT_SHORT = 'This PNG image is cut short. Save or copy it again.';
const DAMAGED = 'This PNG image is damaged. Save it again.';

const INDEXED = 3;
const COLOUR_TYPES: Record<number, { channels: number; depths: number[] }> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};
const LAST_FILTER = 4;

type Pass = readonly [left: number, top: number, across: number, down: number];
/** By interlace method: none, and Adam7. */
const PASSES: readonly (readonly Pass[])[] = [
  [[0, 0, 1, 1]],
  [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
  ],
];

interface Chunk {
  type: string;
  data: Uint8Array;
}

function readChunks(bytes: Uint8Array): Chunk[] | string {
  if (tagAt(bytes, 0, SIGNATURE.length) !== SIGNATURE) return DAMAGED;
  const view = viewOf(bytes);
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE.length; chunks.at(-1)?.type !== 'IEND'; ) {
    if (at + 12 > bytes.length) return CUT_SHORT;
    const end = at + 8 + view.getUint32(at);
    if (end + 4 > bytes.length) return CUT_SHORT;
    const type = tagAt(bytes, at + 4);
    const isOptional = /^[a-z][A-Za-z]{3}$/.test(type);
    const isIntact = () => CRC32.buf(bytes.subarray(at + 4, end)) === view.getInt32(end);
    if (!isOptional && !(/^(IHDR|PLTE|IDAT|IEND)$/.test(type) && isIntact())) return DAMAGED;
    chunks.push({ type, data: bytes.subarray(at + 8, end) });
    at = end + 4;
  }
  return chunks;
}

function isInOrder(chunks: readonly Chunk[]): boolean {
  const letters: Record<string, string> = { IHDR: 'H', PLTE: 'P', IDAT: 'D', IEND: 'E' };
  const order = chunks.map(({ type }) => letters[type] ?? '-').join('');
  const palette = chunks.find(({ type }) => type === 'PLTE')?.data.length ?? 0;
  const lacksPalette = chunks[0]?.data[9] === INDEXED && (palette === 0 || palette > 3 * 256 || palette % 3 > 0);
  return /^H-*(P-*)?D+-*E$/.test(order) && !lacksPalette;
}

/** The bytes in each row, its filter included. None if the header makes no sense. */
function rowLengths(header: Uint8Array): number[] {
  if (header.length !== 13) return [];
  const [width, height] = [viewOf(header).getUint32(0), viewOf(header).getUint32(4)];
  const [depth = 0, colourType = 0, compression, filtering, interlace = 0] = header.subarray(8);
  const colour = COLOUR_TYPES[colourType];
  if (!colour?.depths.includes(depth) || compression || filtering) return [];
  return (PASSES[interlace] ?? []).flatMap(([left, top, across, down]) => {
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    return columns > 0 && rows > 0 ? Array(rows).fill(1 + Math.ceil((columns * colour.channels * depth) / 8)) : [];
  });
}

function* pixelData(chunks: readonly Chunk[]): Generator<Uint8Array> {
  const stream = joined(chunks.flatMap(({ type, data }) => (type === 'IDAT' ? data : [])));
  const [method = 0, flags = 0] = stream;
  const hasZlibHeader = (method & 0x8f) === 8 && (method * 256 + flags) % 31 === 0 && !(flags & 0x20);
  try {
    if (hasZlibHeader) yield* inflate(stream.subarray(2));
  } catch {
    // The caller finds rows missing.
  }
}

/** Why a browser could not show this image, whose sides are known to be within limits. */
export async function pngFault(bytes: Uint8Array, breathe?: () => Promise<void>): Promise<string | undefined> {
  const chunks = readChunks(bytes);
  if (typeof chunks === 'string') return chunks;
  const rows = chunks[0] && isInOrder(chunks) ? rowLengths(chunks[0].data) : [];
  if (rows.length === 0) return DAMAGED;
  let [row, rowStart] = [0, 0];
  for (const piece of pixelData(chunks)) {
    for (; row < rows.length && rowStart < piece.length; rowStart += rows[row++] ?? 0) {
      if ((piece[rowStart] ?? 0) > LAST_FILTER) return DAMAGED;
    }
    rowStart -= piece.length;
    if (row === rows.length && rowStart <= 0) return undefined;
    await breathe?.();
  }
  return DAMAGED;
}
