import { Problem } from '@ludoteca/protocol';
import { decodeText } from '@ludoteca/text';
import { CsvError, parse } from 'csv-parse/sync';
import { findHeader, HEADER_WITHIN_ROWS } from './headings';
import { MAX_LINES, type Sheet, tooLong, unreadable } from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];

export function readCsv(bytes: Buffer, encoding?: string): Sheet {
  // Excel reads such a line as an instruction, and does not count it as a row.
  const text = withoutDebris(decodeText(bytes, encoding)).replace(/^"?sep=.?"?\r?\n/i, '');
  try {
    const records = split(text, delimiterOf(text), { to: MAX_LINES + 1 });
    if (records.length > MAX_LINES) throw tooLong();
    return { name: null, records };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Problem(400, 'csv-open-quote', `A quotation mark in row ${Number(error.records) + 1} is never closed.`, {
      values: { row: Number(error.records) + 1 },
    });
  }
}

function withoutDebris(text: string): string {
  if (text.includes('\0')) throw unreadable();
  // Joining two files leaves a byte order mark in the middle, and old DOS programs end with Ctrl-Z.
  return text
    .replaceAll('\ufeff', '')
    .replaceAll('\x1a', '')
    .replace(/\p{Surrogate}/gu, '\ufffd');
}

/** The one that gives the most known headings, or with none known, the most cells. */
function delimiterOf(text: string): string {
  const tries = DELIMITERS.map((delimiter) => {
    const records = split(text, delimiter, { to: HEADER_WITHIN_ROWS, skip_records_with_error: true });
    const header = findHeader(records);
    const cells = header ? (records[header.index]?.length ?? 0) : records.flat().length;
    return { delimiter, known: header?.known ?? 0, index: header?.index ?? 0, cells };
  });
  return tries.sort((a, b) => b.known - a.known || a.index - b.index || b.cells - a.cells)[0]?.delimiter ?? ',';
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
