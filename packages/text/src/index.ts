import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

// The detector's model is large to download and stays in memory, so a page loads this module only when a file is chosen,
// and a service only in a thread that ends.

/** Unicode, and what Western Windows saves: given every choice, a detector takes a short Spanish list for a Polish one. */
const EXPECTED = {
  includeEncodings: ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'windows-1252'],
  // A file's first accent may be its last letter.
  maxBytes: Number.MAX_SAFE_INTEGER,
};

function encodingOf(bytes: Uint8Array): string {
  return chardet.detect(bytes, EXPECTED).encoding ?? 'utf-8';
}

export function decodeText(bytes: Uint8Array, encoding: string = encodingOf(bytes)): string {
  return iconv.decode(bytes, encoding);
}

/** For input that is answered as it arrives, so the first chunk decides the encoding. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: iconv.DecoderStream | undefined;
  for await (const chunk of chunks) {
    decoder ??= iconv.getDecoder(encodingOf(chunk));
    yield decoder.write(Buffer.from(chunk));
  }
  yield decoder?.end() ?? '';
}
