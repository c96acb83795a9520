import { isUtf8 } from 'node:buffer';
import { encodingOf } from '@ludoteca/engine';
import { Problem } from '@ludoteca/protocol';
import iconv from 'iconv-lite';

/** How the files of Excel, LibreOffice and Numbers start (zip, or the older OLE), and PDF. */
const OTHER_FORMATS = ['PK\x03\x04', '\xd0\xcf\x11\xe0', '%PDF'];

/** The text of a file in any encoding that a spreadsheet saves. */
export function decodeText(bytes: Buffer): string {
  const text = iconv.decode(bytes, spreadsheetEncodingOf(bytes));
  if (OTHER_FORMATS.includes(bytes.toString('latin1', 0, 4)) || text.includes('\0')) {
    throw new Problem(400, 'csv-not-text', 'This is not a CSV file. In the spreadsheet, choose Save as, then CSV.');
  }
  // Joining two files leaves a byte order mark in the middle, and old DOS programs end with Ctrl-Z.
  return text
    .replaceAll('\ufeff', '')
    .replaceAll('\x1a', '')
    .replace(/\p{Surrogate}/gu, '\ufffd');
}

function spreadsheetEncodingOf(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 4);
  if (mark === 'fffe0000' || mark === '0000feff') return 'utf-32';
  const encoding = encodingOf(bytes);
  return encoding === 'utf-8' && !isUtf8(bytes) ? 'windows-1252' : encoding;
}
