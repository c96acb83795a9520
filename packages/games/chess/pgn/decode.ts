import { encodingOf } from '@ludoteca/engine';
import { MAX_FILE_BYTES, PgnFileError } from './faults';

const NEWLINE = 10;

/** Reads UTF-8, UTF-16 or Latin-1. */
export function decodePgn(bytes: Uint8Array): string {
  if (bytes.length > MAX_FILE_BYTES) throw new PgnFileError('too-large');
  const encoding = encodingOf(bytes);
  const text = encoding === 'utf-8' ? decodeByLine(bytes) : new TextDecoder(encoding).decode(bytes);
  if (text.slice(0, 4096).includes('\0')) throw new PgnFileError('not-text');
  return text;
}

/** Collections are pasted together from many sources, so one file may mix UTF-8 and Latin-1. */
function decodeByLine(bytes: Uint8Array): string {
  const utf8 = new TextDecoder('utf-8');
  const whole = utf8.decode(bytes);
  if (!whole.includes('\ufffd')) return whole;
  const latin1 = new TextDecoder('windows-1252');
  let start = 0;
  const lines = whole.split('\n').map((line) => {
    const newline = bytes.indexOf(NEWLINE, start);
    const raw = bytes.subarray(start, newline < 0 ? bytes.length : newline);
    start = newline + 1;
    return line.includes('\ufffd') && !holdsReplacementCharacter(raw) ? latin1.decode(raw) : line;
  });
  return lines.join('\n');
}

/** Some earlier program already lost a letter here, and wrote so in sound UTF-8. */
function holdsReplacementCharacter(bytes: Uint8Array): boolean {
  return bytes.some((byte, index) => byte === 0xef && bytes[index + 1] === 0xbf && bytes[index + 2] === 0xbd);
}
