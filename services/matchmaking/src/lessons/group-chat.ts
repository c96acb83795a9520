import type { Prisma } from '@ludoteca/db';
import type { GroupChatLine } from '@ludoteca/protocol';
import { type GroupWithMembers, type PageQuery, rollOf, sightOf, type UserCard } from '@ludoteca/service-kit';
import { keptFrom } from '../chat/chat';
import { messageOf } from '../chat/lines';
import { isMuted } from '../chat/speech';
import type { Lobby } from '../lobby';
import { playerOf } from '../players';
import { newestFirst } from '../store/rows';

/** What a group's leaders answer for: its room, and whatever a class's pupils say anywhere. */
export async function chatOverseenIn({ kit }: Lobby, group: GroupWithMembers): Promise<Prisma.ChatMessageWhereInput> {
  // The pupils of an archived class have gone on to other leaders.
  const roll = group.kind === 'class' && !group.archivedAt ? await rollOf(kit, group) : [];
  const pupilIds = roll.filter(({ pupil }) => pupil).map(({ id }) => id);
  return {
    at: { gte: keptFrom(await kit.switches.get()) },
    OR: [{ room: `group:${group.id}` }, { authorId: { in: pupilIds } }],
  };
}

export async function readGroupChat(
  lobby: Lobby,
  reader: UserCard,
  group: GroupWithMembers,
  page: PageQuery,
): Promise<{ messages: GroupChatLine[]; nextCursor: string | null }> {
  const overseen = await chatOverseenIn(lobby, group);
  const { rows, nextCursor } = await newestFirst(page, ({ where, ...order }) =>
    lobby.db.chatMessage.findMany({ where: { AND: [where, overseen] }, ...order }),
  );
  const authors = await lobby.kit.signIns.cards([...new Set(rows.map(({ authorId }) => authorId))]);
  const messages = rows.flatMap((row): GroupChatLine[] => {
    const author = authors.get(row.authorId);
    if (!author) return [];
    const line = { ...messageOf(row, playerOf(author)), room: row.room };
    if (!author.pupil || sightOf(reader, author) !== 'real-name') return [line];
    const mutedUntil = isMuted(author) ? new Date(author.mutedUntil ?? 0).toISOString() : undefined;
    return [{ ...line, authorRealName: author.pupil.realName, mutedUntil }];
  });
  return { messages, nextCursor };
}
