/**
 * The encoding of a text file that starts with an ASCII character, for `TextDecoder`. Windows editors and shells write
 * UTF-16, which shows in its byte order mark or else in that character's zero half.
 */
export function encodingOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : 'utf-8';
}
