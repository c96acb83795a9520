import { Problem } from '@ludoteca/protocol';
import chardet from 'chardet';
import iconv from 'iconv-lite';

/** How the files of Excel, LibreOffice and Numbers start (zip, or the older OLE), and PDF. */
const OTHER_FORMATS = ['PK\x03\x04', '\xd0\xcf\x11\xe0', '%PDF'];

/** The text of a file in any encoding that a spreadsheet saves. */
export function decodeText(bytes: Buffer): string {
  if (OTHER_FORMATS.includes(bytes.toString('latin1', 0, 4))) throw notText();
  let text: string;
  try {
    text = iconv.decode(bytes, chardet.detect(bytes) ?? 'utf-8');
  } catch {
    throw notText();
  }
  if (text.includes('\0')) throw notText();
  // Joining two files leaves a byte order mark in the middle, and old DOS programs end with Ctrl-Z.
  return text
    .replaceAll('\ufeff', '')
    .replaceAll('\x1a', '')
    .replace(/\p{Surrogate}/gu, '\ufffd');
}

function notText(): Problem {
  return new Problem(400, 'csv-not-text', 'This is not a CSV file. In the spreadsheet, choose Save as, then CSV.');
}
