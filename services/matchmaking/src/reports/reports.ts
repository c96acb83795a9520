import type { Database, Prisma } from '@ludoteca/db';
import { type api, type LobbyPlayer, type Report, reportSchema } from '@ludoteca/protocol';
import { ensureLength, type Kit, limitRate, notFound } from '@ludoteca/service-kit';
import type * as z from 'zod';
import { messageOf } from '../chat/lines';
import { isRoom } from '../chat/rooms';
import type { Lobby } from '../lobby';
import { ensureSomeoneElse, findPlayers, getPlayer } from '../players';
import { gatherEvidence } from './evidence';

type NewReport = z.output<typeof api.reports.create.body>;
type Row = Prisma.ReportGetPayload<{ include: { lines: true } }>;

export async function fileReport(lobby: Lobby, reporterId: string, report: NewReport): Promise<string> {
  const { kit, db } = lobby;
  const { userId: reportedId, category, note } = report;
  ensureSomeoneElse(reporterId, reportedId);
  ensureLength('A note', note, kit.config.LUDOTECA_REPORT_NOTE_LENGTH);
  if (report.room !== undefined && !isRoom(report.room)) throw notFound('room');
  await limitRate(kit.redis, reporterId, {
    max: kit.config.LUDOTECA_REPORTS_PER_HOUR,
    perSeconds: 3600,
    of: 'reports',
  });
  const { name: reportedName } = await getPlayer(kit, reportedId);
  const { lines, ...place } = await gatherEvidence(lobby, { ...report, reporterId, reportedId });
  const { id } = await db.report.create({
    data: { reporterId, reportedId, reportedName, category, note, ...place, lines: { createMany: { data: lines } } },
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
  return rows.map((row) => describe(row, players));
}

/** Nobody gets out of an open report by deleting their account. */
export async function forgetInReports(db: Database, userId: string): Promise<void> {
  await db.$transaction([
    db.report.deleteMany({ where: { reportedId: userId, status: { not: 'open' } } }),
    db.reportLine.deleteMany({ where: { authorId: userId, report: { reportedId: { not: userId } } } }),
    db.report.updateMany({ where: { reporterId: userId }, data: { reporterId: null, note: '' } }),
  ]);
}

function describe(row: Row, players: ReadonlyMap<string, LobbyPlayer>): Report {
  const { reportedId, reportedName } = row;
  const reported = players.get(reportedId) ?? { id: reportedId, name: reportedName, guest: true, bot: false };
  const playerAt = (id: string | null): LobbyPlayer | null =>
    id === reportedId ? reported : (players.get(id ?? '') ?? null);
  return reportSchema.parse({
    ...row,
    id: String(row.id),
    reporter: playerAt(row.reporterId),
    reported,
    reportedDeleted: !players.has(reportedId),
    messageId: row.messageId === null ? null : String(row.messageId),
    chat: row.lines.flatMap((line) => {
      const author = playerAt(line.authorId);
      return author ? { ...messageOf(line, author), room: line.room ?? row.room } : [];
    }),
    resolution: row.resolvedAt && {
      by: playerAt(row.resolverId),
      reason: row.resolution,
      at: row.resolvedAt.toISOString(),
    },
    createdAt: row.createdAt.toISOString(),
  });
}
