import type { ChatMessage as Row } from '@ludoteca/db';
import type { ChatMessage, LobbyPlayer } from '@ludoteca/protocol';
import type { WordFilter } from '@ludoteca/service-kit';

export type Line = Omit<Row, 'room'>;

/** Staff reading a report pass no filter. */
export function messageOf({ id, kind, text, aside, at }: Line, author: LobbyPlayer, filter?: WordFilter): ChatMessage {
  const said = { id: String(id), author, aside, at: at.toISOString() };
  return kind === 'phrase' ? { ...said, kind, text } : { ...said, kind: 'text', text: filter?.mask(text) ?? text };
}

/** Leaves out the lines of anyone who has just been deleted. */
export function messagesOf(
  lines: readonly Line[],
  authors: ReadonlyMap<string, LobbyPlayer>,
  filter?: WordFilter,
): ChatMessage[] {
  return lines.flatMap((line) => {
    const author = authors.get(line.authorId);
    return author ? messageOf(line, author, filter) : [];
  });
}
