import type { ChatMessage, Database } from '@ludoteca/db';
import { notFound } from '@ludoteca/service-kit';
import { hasBeenIn } from '../chat/rooms';
import type { Lobby } from '../lobby';
import { rowId } from '../store/rows';

interface Accusation {
  reporterId: string;
  reportedId: string;
  room?: string;
  messageId?: string;
}

export interface Evidence {
  room: string | undefined;
  messageId?: bigint;
  lines: ChatMessage[];
}

interface Spot {
  room: string;
  /** Without one, the end of the room. */
  id?: bigint;
}

const LINES_BEFORE = 20;
const LINES_AFTER = 10;
const ROOMS_SEARCHED = 20;
const ROOMS_COPIED = 3;

/** The chat that staff need. Muting or blocking hides the very messages to report, so a report need not name one. */
export async function gatherEvidence(lobby: Lobby, accusation: Accusation): Promise<Evidence> {
  const { db } = lobby;
  const { reportedId: authorId, room, messageId } = accusation;
  if (messageId !== undefined) {
    const message = await db.chatMessage.findFirst({ where: { id: rowId(messageId, 'message'), authorId } });
    if (!message) throw notFound('message');
    return { room: message.room, messageId: message.id, lines: await chatAround(db, message) };
  }
  const spots = [...(room === undefined ? [] : [{ room }]), ...(await lastWords(lobby, accusation))];
  const lines = (await Promise.all(spots.map((spot) => chatAround(db, spot)))).flat();
  return { room: spots[0]?.room, lines: [...new Map(lines.map((line) => [line.id, line])).values()] };
}

/** The last that the reporter can have read of the accused, in each of the latest rooms that they shared. */
async function lastWords({ kit, db }: Lobby, { reporterId, reportedId, room }: Accusation): Promise<Spot[]> {
  const ignore = await db.ignore.findFirst({ where: { userId: reporterId, otherId: reportedId } });
  const latest = await db.chatMessage.groupBy({
    by: 'room',
    where: { room, authorId: reportedId, at: { lte: ignore?.createdAt } },
    _max: { id: true },
    orderBy: { _max: { id: 'desc' } },
    take: ROOMS_SEARCHED,
  });
  const wasShared = await Promise.all(latest.map((spot) => hasBeenIn(kit, spot.room, reporterId)));
  return latest
    .filter((_, index) => wasShared[index])
    .slice(0, ROOMS_COPIED)
    .map((spot) => ({ room: spot.room, id: spot._max.id ?? undefined }));
}

async function chatAround(db: Database, { room, id }: Spot): Promise<ChatMessage[]> {
  const upTo = await db.chatMessage.findMany({
    where: { room, id: { lte: id } },
    orderBy: { id: 'desc' },
    take: LINES_BEFORE + 1,
  });
  if (id === undefined) return upTo;
  const after = await db.chatMessage.findMany({
    where: { room, id: { gt: id } },
    orderBy: { id: 'asc' },
    take: LINES_AFTER,
  });
  return [...upTo, ...after];
}
