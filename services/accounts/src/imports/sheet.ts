import { Problem } from '@ludoteca/protocol';

/** Spreadsheets save formatted but empty rows too, so this is far above the limit on accounts. */
export const MAX_LINES = 20_000;

/** A table of trimmed cells. Only a workbook's have names. */
export interface Sheet {
  name: string | null;
  records: string[][];
}

export function unreadable(): Problem {
  return new Problem(400, 'csv-not-text', 'This is not a CSV or .xlsx file. In the spreadsheet, save it as one.');
}

export function tooLong(): Problem {
  return new Problem(413, 'csv-too-long', 'This file has more rows than the club takes at once. Split it.');
}
