import chardet from 'chardet';
import iconv from 'iconv-lite';
import { MAX_FILE_BYTES, PgnFileError } from './faults';

export function decodePgn(bytes: Uint8Array): string {
  if (bytes.length > MAX_FILE_BYTES) throw new PgnFileError('too-large');
  const text = iconv.decode(bytes, chardet.detect(bytes) ?? 'utf-8');
  if (text.slice(0, 4096).includes('\0')) throw new PgnFileError('not-text');
  return text;
}
