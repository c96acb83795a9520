import CRC32 from 'crc-32';
import { strFromU8 } from 'fflate';
import { joined, viewOf } from './bytes';
import { inflate } from './inflate';

// fflate's own reader checks neither sizes nor checksums: it inflates all of an entry, and keeps what was declared.
// The offsets are those of PKWARE's APPNOTE.TXT.

export interface ZipEntry {
  name: string;
  /** As declared. `read` holds the entry to it. */
  size: number;
  /** The bytes, or what is wrong with them. */
  read(): Uint8Array | string;
}

const [END, END_64_LOCATOR, ENTRY] = [0x06054b50, 0x07064b50, 0x02014b50];
const [STORED, DEFLATED] = [0, 8];
const [ENCRYPTED, UTF8_NAME] = [1, 1 << 11];
const SEE_ZIP_64 = 0xffffffff;

function findDirectory(view: DataView): { count: number; start: number } {
  let end = view.byteLength - 22;
  while (view.getUint32(end, true) !== END) end--;
  if (end < 20 || view.getUint32(end - 20, true) !== END_64_LOCATOR) {
    return { count: view.getUint16(end + 10, true), start: view.getUint32(end + 16, true) };
  }
  const end64 = view.getUint32(end - 12, true);
  return { count: view.getUint32(end64 + 32, true), start: view.getUint32(end64 + 48, true) };
}

/** Some archivers move these numbers to a ZIP64 field, however small they are. */
function widen(view: DataView, extras: number, numbers: number[]): number[] {
  if (!numbers.includes(SEE_ZIP_64)) return numbers;
  let at = extras;
  while (view.getUint16(at, true) !== 1) at += 4 + view.getUint16(at + 2, true);
  let taken = 0;
  return numbers.map((value) => (value === SEE_ZIP_64 ? Number(view.getBigUint64(at + 4 + 8 * taken++, true)) : value));
}

function unpack(pieces: Iterable<Uint8Array>, size: number, checksum: number): Uint8Array | string {
  const kept: Uint8Array[] = [];
  let length = 0;
  for (const piece of pieces) {
    length += piece.length;
    if (length > size) return `This file is larger than the ${size} bytes that the zip declares. Zip the pack again.`;
    kept.push(piece);
  }
  const bytes = joined(kept);
  return length === size && CRC32.buf(bytes) === checksum ? bytes : 'This file is damaged. Zip the pack again.';
}

/** Throws if the archive is no zip. */
export function* zipEntries(archive: Uint8Array): Generator<ZipEntry> {
  const view = viewOf(archive);
  const [short, long] = [(at: number) => view.getUint16(at, true), (at: number) => view.getUint32(at, true)];
  const { count, start } = findDirectory(view);
  for (let index = 0, at = start; index < count; index++) {
    if (long(at) !== ENTRY) throw new Error('The directory is damaged.');
    const [flags, method, checksum] = [short(at + 8), short(at + 10), view.getInt32(at + 16, true)];
    const extras = at + 46 + short(at + 28);
    const [size = 0, packedSize = 0, header = 0] = widen(view, extras, [long(at + 24), long(at + 20), long(at + 42)]);
    yield {
      name: strFromU8(archive.subarray(at + 46, extras), !(flags & UTF8_NAME)),
      size,
      read() {
        if (flags & ENCRYPTED) return 'This file has a password. Zip the pack again without one.';
        if (method !== STORED && method !== DEFLATED) return 'Zip the pack again with ordinary (Deflate) compression.';
        const from = header + 30 + short(header + 26) + short(header + 28);
        const packed = archive.subarray(from, from + packedSize);
        return unpack(method === STORED ? [packed] : inflate(packed), size, checksum);
      },
    };
    at = extras + short(at + 30) + short(at + 32);
  }
}
