import { MAX_ROSTER_COLUMNS, Problem } from '@ludoteca/protocol';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { MAX_LINES, type Sheet, tooLong, unreadable } from './sheet';

const MAX_UNZIPPED_BYTES = 16 * 1024 * 1024;
/** The reader fills in every cell up to a sheet's last row and column. */
const MAX_CELLS = 1_000_000;
const CELL_PLACE = /<(?:\w+:)?(?:c|row)\s[^<>]*?\br\s*=\s*["']([A-Z]*)(\d+)/g;

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  try {
    const parts = unzipWithinLimit(bytes);
    if (Object.values(parts).reduce((cells, part) => cells + areaOf(strFromU8(part)), 0) > MAX_CELLS) throw tooLong();
    // Zipped afresh, so that the reader meets only what has been measured.
    const sheets = await readExcelFile(Buffer.from(zipSync(parts, { level: 0 })), { parseNumber: (text) => text });
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      records: data.map((cells) => cells.map((cell) => textOf(cell).trim())),
    }));
  } catch (error) {
    throw error instanceof Problem ? error : unreadable();
  }
}

/** A part is inflated into a buffer of the size that it claims, so understating that gains nothing. */
function unzipWithinLimit(bytes: Buffer): Record<string, Uint8Array> {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/i.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total <= MAX_UNZIPPED_BYTES) return true;
      throw new Problem(413, 'csv-too-large', 'This workbook is too large. Copy the list into a new one.');
    },
  });
}

function areaOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', digits] of xml.matchAll(CELL_PLACE)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0),
    );
  }
  if (rows > MAX_LINES || columns > MAX_ROSTER_COLUMNS) throw tooLong();
  return rows * columns;
}

function textOf(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
}
