import { MAX_FILE_BYTES, PgnFileError } from './faults';

export function decodePgn(bytes: Uint8Array, decodeText: (bytes: Uint8Array) => string): string {
  if (bytes.length > MAX_FILE_BYTES) throw new PgnFileError('too-large');
  const text = decodeText(bytes);
  if (text.slice(0, 4096).includes('\0')) throw new PgnFileError('not-text');
  return text;
}
