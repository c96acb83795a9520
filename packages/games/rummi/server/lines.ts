/** A position with all 106 tiles takes under 1,000 characters. */
export const LONGEST_LINE = 65_536;

/**
 * The lines of a text as they arrive, with any kind of line ending.
 * Of an overlong line, only enough is kept to show that it is one.
 */
export async function* linesOf(input: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = '';
  let endedInReturn = false;
  for await (const text of input) {
    if (text === '') continue;
    const lines = (unfinished + text.slice(endedInReturn && text.startsWith('\n') ? 1 : 0)).split(/\r\n?|\n/);
    endedInReturn = text.endsWith('\r');
    unfinished = (lines.pop() ?? '').slice(0, 2 * LONGEST_LINE);
    yield* lines;
  }
  if (unfinished) yield unfinished;
}
