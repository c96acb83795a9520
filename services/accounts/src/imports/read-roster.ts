import { type ImportRow, Problem } from '@ludoteca/protocol';
import { CsvError, parse } from 'csv-parse/sync';
import { searchForm } from '../users/names';
import { decodeText } from './decode';

export interface RosterLimits {
  rows: number;
  bytes: number;
}

export interface Roster {
  rows: (ImportRow & { fault?: Problem })[];
  ignoredColumns: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
/** A title and a few notes may stand above the header. */
const HEADER_WITHIN_ROWS = 30;
/** Spreadsheets save formatted but empty rows too, so this is far above the limit on accounts. */
const MAX_LINES = 20_000;
const MAX_HEADING_LENGTH = 64;

/** In English, Spanish and Catalan, without case, accents or spaces. */
const HEADINGS = {
  username: /^(username|user|login|nickname|nick|(nombrede)?usuario|(nomd)?usuari|apodo|sobrenom)$/,
  name: /^((full|first|given|student|pupil|player)?names?|student|pupil|player|nombre(completo|yapellidos)?|alumn[oa]|nom(complet|icognoms)?|alumne)$/,
  surname: /^(surnames?|lastname|familyname|(primer|segundo)?apellidos?[12]?|(primer|segon)?cognoms?[12]?)$/,
  password: /^(password|pass|contrasena|clave|contrasenya|clau)$/,
  email: /^(e?mail(address)?|correo(electronico)?|correu(electronic)?|adrecaelectronica)$/,
};
type Column = keyof typeof HEADINGS;

interface Header {
  delimiter: string;
  index: number;
  cells: string[];
  columns: (Column | undefined)[];
}

/** Reads a list of new accounts as a spreadsheet saved it. Throws when the file as a whole cannot be read. */
export function readRoster(bytes: Buffer, limits: RosterLimits): Roster {
  if (bytes.length > limits.bytes) {
    throw new Problem(413, 'csv-too-large', `A file may take ${limits.bytes} bytes. Split it, or drop unused columns.`);
  }
  // Excel reads such a line as an instruction, and does not count it as a row.
  const text = decodeText(bytes).replace(/^"?sep=.?"?\r?\n/i, '');
  const header = findHeader(text);
  const records = readRecords(text, header.delimiter);
  if (records.length > MAX_LINES) throw tooLong(limits);
  const rows = records
    .map((cells, index) => ({ cells, row: index + 1 }))
    .slice(header.index + 1)
    .filter(({ cells }) => cells.some(Boolean) && cells.join() !== header.cells.join());
  if (rows.length === 0) throw new Problem(400, 'csv-empty', 'The file has a header, but no accounts below it.');
  if (rows.length > limits.rows) throw tooLong(limits);
  const used = usedColumns(header);
  return {
    rows: rows.map(({ cells, row }) => rowOf(cells, row, used)),
    ignoredColumns: header.cells.filter((heading, index) => heading && !used[index]),
  };
}

/** The row, and the delimiter, that give the most known headings. */
function findHeader(text: string): Header {
  const known = ({ columns }: Header): number => columns.filter(Boolean).length;
  const [header] = DELIMITERS.flatMap((delimiter) =>
    split(text, delimiter, { to: HEADER_WITHIN_ROWS, skip_records_with_error: true }).map(
      (cells, index): Header => ({ delimiter, index, cells, columns: cells.map(columnOf) }),
    ),
  )
    .filter(({ columns }) => columns.includes('name') || columns.includes('username'))
    .sort((a, b) => known(b) - known(a) || a.index - b.index);
  if (!header) {
    throw new Problem(400, 'csv-no-header', 'No column is headed “name”. Add a header row: name, password, email.');
  }
  return header;
}

function columnOf(heading: string): Column | undefined {
  if (heading.length > MAX_HEADING_LENGTH) return undefined;
  const plain = searchForm(heading.replace(/\(.*\)/, '')).replaceAll(' ', '');
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(plain));
}

/** A user name wins over a real name, and of two columns that mean the same, the first counts. Surnames add up. */
function usedColumns({ columns }: Header): (Column | undefined)[] {
  const hasUsername = columns.includes('username');
  return columns.map((column, index) => {
    if (hasUsername && (column === 'name' || column === 'surname')) return undefined;
    return column === 'surname' || columns.indexOf(column) === index ? column : undefined;
  });
}

function rowOf(cells: string[], row: number, columns: (Column | undefined)[]): Roster['rows'][number] {
  const read = (...wanted: Column[]): string =>
    wanted.flatMap((column) => cells.filter((cell, index) => cell && columns[index] === column)).join(' ');
  const fields = {
    row,
    name: read('username', 'name', 'surname'),
    password: read('password') || null,
    email: read('email') || null,
  };
  if (!cells.slice(columns.length).some(Boolean)) return fields;
  const detail = 'This row has more cells than the header. Put quotes round any cell that holds the separator.';
  return { ...fields, fault: new Problem(400, 'csv-extra-cells', detail) };
}

function readRecords(text: string, delimiter: string): string[][] {
  try {
    return split(text, delimiter, { to: MAX_LINES + 1 });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Problem(400, 'csv-open-quote', `A quotation mark in row ${Number(error.records) + 1} is never closed.`);
  }
}

function split(text: string, delimiter: string, options: { to: number; skip_records_with_error?: true }): string[][] {
  const records: string[][] = parse(text, {
    ...options,
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
  });
  return records.map((cells) => cells.map(tidy));
}

/** Drops the spaces round a cell, and the quotes that such spaces, or Excel's `="…"`, kept from being read as quotes. */
function tidy(cell: string): string {
  return cell
    .trim()
    .replace(/^=?"([^"]*)"$/, '$1')
    .trim();
}

export function tooLong({ rows }: RosterLimits): Problem {
  return new Problem(413, 'csv-too-long', `A file may hold ${rows} accounts. Split it.`);
}
