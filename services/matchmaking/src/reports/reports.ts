import type { ChatMessage, Database, Prisma } from '@ludoteca/db';
import { type api, type Report, reportSchema } from '@ludoteca/protocol';
import { ensureLength, type Kit, limitRate, notFound } from '@ludoteca/service-kit';
import type * as z from 'zod';
import { messagesOf } from '../chat/lines';
import { isRoom } from '../chat/rooms';
import type { Lobby } from '../lobby';
import { ensureSomeoneElse, findPlayers, getPlayer } from '../players';
import { rowId } from '../store/rows';

type NewReport = z.output<typeof api.reports.create.body>;
type Row = Prisma.ReportGetPayload<{ include: { lines: true } }>;

const LINES_BEFORE = 20;
const LINES_AFTER = 10;

export async function fileReport({ kit, db }: Lobby, reporterId: string, report: NewReport): Promise<string> {
  const { userId: reportedId, category, note } = report;
  ensureSomeoneElse(reporterId, reportedId);
  ensureLength('A note', note, kit.config.LUDOTECA_REPORT_NOTE_LENGTH);
  if (report.room !== undefined && !isRoom(report.room)) throw notFound('room');
  await limitRate(kit.redis, reporterId, {
    max: kit.config.LUDOTECA_REPORTS_PER_HOUR,
    perSeconds: 3600,
    of: 'reports',
  });
  await getPlayer(kit, reportedId);
  const message = report.messageId === undefined ? undefined : await messageBy(db, reportedId, report.messageId);
  const room = message?.room ?? report.room;
  const lines = room === undefined ? [] : await chatAround(db, room, message?.id);
  const { id } = await db.report.create({
    data: {
      reporterId,
      reportedId,
      category,
      note,
      room,
      messageId: message?.id,
      lines: { createMany: { data: lines.map(({ room, ...line }) => line) } },
    },
  });
  return String(id);
}

export async function describeReports(kit: Kit, rows: readonly Row[]): Promise<Report[]> {
  const players = await findPlayers(
    kit,
    rows.flatMap((row) => [
      row.reporterId,
      row.reportedId,
      row.resolverId,
      ...row.lines.map(({ authorId }) => authorId),
    ]),
  );
  const playerAt = (id: string | null): Report['reporter'] => players.get(id ?? '') ?? null;
  return rows
    .filter(({ reportedId }) => players.has(reportedId))
    .map((row) =>
      reportSchema.parse({
        ...row,
        id: String(row.id),
        reporter: playerAt(row.reporterId),
        reported: playerAt(row.reportedId),
        messageId: row.messageId === null ? null : String(row.messageId),
        chat: messagesOf(row.lines, players),
        resolution: row.resolvedAt && {
          by: playerAt(row.resolverId),
          reason: row.resolution,
          at: row.resolvedAt.toISOString(),
        },
        createdAt: row.createdAt.toISOString(),
      }),
    );
}

async function messageBy(db: Database, authorId: string, id: string): Promise<ChatMessage> {
  const message = await db.chatMessage.findFirst({ where: { id: rowId(id, 'message'), authorId } });
  if (!message) throw notFound('message');
  return message;
}

/** Around a message, or else at the end of the room. */
async function chatAround(db: Database, room: string, id: bigint | undefined): Promise<ChatMessage[]> {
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
