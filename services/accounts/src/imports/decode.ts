import { isUtf8 } from 'node:buffer';
import { Problem } from '@ludoteca/protocol';
import iconv from 'iconv-lite';

/** How the files of Excel, LibreOffice and Numbers start (zip, or the older OLE), and PDF. */
const OTHER_FORMATS = ['PK\x03\x04', '\xd0\xcf\x11\xe0', '%PDF'];

/** The text of a file in any encoding that a spreadsheet saves. */
export function decodeText(bytes: Buffer): string {
  const text = iconv.decode(bytes, encodingOf(bytes));
  if (OTHER_FORMATS.includes(bytes.toString('latin1', 0, 4)) || text.includes('\0')) {
    throw new Problem(400, 'csv-not-text', 'This is not a CSV file. In the spreadsheet, choose Save as, then CSV.');
  }
  // Joining two files leaves a byte order mark in the middle, and old DOS programs end with Ctrl-Z.
  return text
    .replaceAll('\ufeff', '')
    .replaceAll('\x1a', '')
    .replace(/\p{Surrogate}/gu, '\ufffd');
}

function encodingOf(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 4);
  if (mark === 'fffe0000' || mark === '0000feff') return 'utf-32';
  // With no mark, UTF-16 still has a zero byte in each separator and line break. iconv works out the byte order.
  if (/^(fffe|feff)/.test(mark) || (bytes.length % 2 === 0 && bytes.includes(0))) return 'utf-16';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
