import { type Phrase, Problem, type Switches } from '@ludoteca/protocol';
import type { UserCard } from '@ludoteca/service-kit';
import { oneLine } from '../text';

export function isMuted({ mutedUntil = 0 }: UserCard): boolean {
  return mutedUntil > Date.now();
}

export type ChatMode = Switches['chat'];

/** The club's switch, narrowed for a pupil by their classes' settings. */
export function chatModeOf({ chat }: Pick<Switches, 'chat'>, user: UserCard | null): ChatMode {
  const talk = user?.pupil?.talk ?? 'text';
  return chat === 'off' || talk === 'text' ? chat : talk;
}

export function ensureChatIsOn(switches: Switches, user: UserCard): void {
  if (chatModeOf(switches, user) === 'off') throw new Problem(403, 'chat-off', 'Chat is switched off.');
}

/** What is to be stored of something that a user wants to say, or the `Problem` of why they may not. */
export function speechOf(
  author: UserCard,
  { text, phrase }: { text?: string; phrase?: Phrase },
  switches: Switches,
  maxLength: number,
): { kind: 'text' | 'phrase'; text: string } {
  if (isMuted(author)) {
    const until = new Date(author.mutedUntil ?? 0).toISOString();
    throw new Problem(403, 'muted', `You are muted until ${until}.`, { values: { until } });
  }
  if (phrase !== undefined && text === undefined) return { kind: 'phrase', text: phrase };
  if (phrase !== undefined || text === undefined)
    throw new Problem(400, 'invalid-request', 'Send either text or phrase.');
  if (chatModeOf(switches, author) === 'phrases')
    throw new Problem(403, 'phrases-only', 'You can say only set phrases here.');
  const line = oneLine(text);
  if (line === '') throw new Problem(422, 'empty-message', 'Write something first.');
  if ([...line].length > maxLength) {
    throw new Problem(422, 'message-too-long', `A message may have at most ${maxLength} characters.`, {
      values: { limit: maxLength },
    });
  }
  return { kind: 'text', text: line };
}
