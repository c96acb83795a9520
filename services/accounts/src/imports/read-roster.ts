import {
  type ColumnMeaning,
  type ImportRow,
  MAX_ROSTER_COLUMNS,
  Problem,
  type Reading,
  type RosterPreview,
} from '@ludoteca/protocol';
import { findHeader, HEADER_WITHIN_ROWS, meaningsOf } from './headings';
import { readCsv } from './read-csv';
import { readWorkbook } from './read-workbook';
import { type Sheet, tooLong, unreadable } from './sheet';

export interface RosterLimits {
  rows: number;
  bytes: number;
}

export type RosterRow = ImportRow & { fault?: Pick<Problem, 'code' | 'detail'> };

export interface Roster extends Omit<RosterPreview, 'rows'> {
  rows: RosterRow[];
}

const ZIP = 'PK\x03\x04';
/** How the older files of Excel start, and PDF. */
const OTHER_FORMATS = ['\xd0\xcf\x11\xe0', '%PDF'];

/** Reads a class list as a spreadsheet saved it. Throws when the file as a whole cannot be read. */
export async function readRoster(bytes: Buffer, limits: RosterLimits, reading: Reading = {}): Promise<Roster> {
  if (bytes.length > limits.bytes) {
    throw new Problem(413, 'csv-too-large', `A file may take ${limits.bytes} bytes. Split it, or drop unused columns.`);
  }
  const start = bytes.toString('latin1', 0, 4);
  if (OTHER_FORMATS.includes(start)) throw unreadable();
  const sheets = listsAmong(start === ZIP ? await readWorkbook(bytes) : [readCsv(bytes, reading.encoding)], reading);
  // A workbook of several lists has one for each class.
  const rosters = sheets.map((sheet) => readSheet(sheet, reading, sheets.length > 1 ? sheet.name : null));
  const rows = rosters.flatMap((roster) => roster.rows);
  if (!rosters[0] || rows.length === 0)
    throw new Problem(400, 'csv-empty', 'The file has no accounts below its header.');
  if (rows.length > limits.rows) throw tooLong();
  return { ...rosters[0], rows };
}

function listsAmong(sheets: readonly Sheet[], { columns }: Reading): Sheet[] {
  const headed = sheets.filter(({ records }) => findHeader(records));
  if (headed.length > 0) return headed;
  if (columns !== undefined) return sheets.filter(({ records }) => records.some((cells) => cells.some(Boolean)));
  throw new Problem(
    400,
    'csv-no-header',
    'No column is headed “name”. Add a header row, or say what the `columns` hold.',
  );
}

function readSheet({ records }: Sheet, reading: Reading, sheetClass: string | null): Roster {
  const headerIndex = reading.header === 'none' ? -1 : (findHeader(records)?.index ?? widestRow(records));
  const header = records[headerIndex] ?? records[widestRow(records)]?.map(() => '') ?? [];
  const headings = header.slice(0, MAX_ROSTER_COLUMNS);
  const lines = records
    .map((cells, index) => ({ cells, row: index + 1 }))
    .slice(headerIndex + 1)
    .filter(({ cells }) => cells.some(Boolean) && cells.join() !== header.join());
  const body = lines.map(({ cells }) => cells);
  const chosen = reading.columns?.split(',') as (ColumnMeaning | '')[] | undefined;
  const meanings = chosen ? headings.map((_, index) => chosen[index] || null) : meaningsOf(headings, body, sheetClass);
  const columns = headings.map((heading, index) => ({
    heading,
    example: body.find((cells) => cells[index])?.[index] ?? '',
    meaning: meanings[index] ?? null,
  }));
  return {
    rows: lines.map(({ cells, row }) => ({
      row,
      ...personIn(cells, meanings, sheetClass),
      fault: faultIn(cells, header, meanings),
    })),
    columns,
    ignoredColumns: columns.flatMap(({ heading, meaning }) => (heading && !meaning ? heading : [])),
  };
}

/** The first row with as many filled cells as any, which passes over a title. */
function widestRow(records: readonly string[][]): number {
  const widths = records.slice(0, HEADER_WITHIN_ROWS).map((cells) => cells.filter(Boolean).length);
  return widths.indexOf(Math.max(...widths));
}

function personIn(
  cells: string[],
  meanings: (ColumnMeaning | null)[],
  sheetClass: string | null,
): Omit<ImportRow, 'row'> {
  const read = (wanted: ColumnMeaning): string =>
    cells.filter((cell, index) => cell && meanings[index] === wanted).join(' ');
  const written = `${read('name').replace(/^([^,]+),([^,]+)$/, '$2 $1')} ${read('surname')}`;
  const realName = written.normalize('NFC').replace(/\s+/gu, ' ').trim();
  return {
    name: read('username') || realName,
    realName: realName || null,
    group: read('group') || sheetClass,
    password: read('password') || null,
    email: read('email') || null,
  };
}

function faultIn(cells: string[], header: string[], meanings: (ColumnMeaning | null)[]): RosterRow['fault'] {
  if (cells.slice(header.length).some(Boolean)) {
    const detail = 'This row has more cells than the header. Put quotes round any cell that holds the separator.';
    return { code: 'csv-extra-cells', detail };
  }
  if (cells.some((cell, index) => meanings[index] && cell.includes('\ufffd'))) {
    const detail =
      'A letter in this row cannot be read. Choose another `encoding`, or type the letter again in the file.';
    return { code: 'csv-lost-letter', detail };
  }
  return undefined;
}
