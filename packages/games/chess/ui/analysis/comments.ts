import type { DrawShape } from '@lichess-org/chessground/draw';
import { parseComment } from 'chessops/pgn';
import { makeSquare } from 'chessops/util';

/** What programs embed in comments, such as `[%clk 0:03:00]`. */
const COMMAND = /\[%[^[\]]*\]/g;

export function proseOf(comments: readonly string[] = []): string {
  return comments.join(' ').replace(COMMAND, '').replace(/\s+/g, ' ').trim();
}

/** Replaces the words, and keeps the clocks and arrows. */
export function withProse(comments: readonly string[] = [], prose: string): string[] {
  const commands = comments.join(' ').match(COMMAND) ?? [];
  return [prose.replace(/[{}]/g, '').trim(), commands.join(' ')].filter(Boolean);
}

export function shapesIn(comments: readonly string[] = []): DrawShape[] {
  return comments
    .flatMap((comment) => parseComment(comment).shapes)
    .map(({ color, from, to }) => ({
      brush: color,
      orig: makeSquare(from),
      dest: to === from ? undefined : makeSquare(to),
    }));
}
