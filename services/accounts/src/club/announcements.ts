import type { Announcement as AnnouncementRow, Database, Transaction } from '@ludoteca/db';
import type { Announcement } from '@ludoteca/protocol';
import { notFound, type Page, type PageQuery, pageOf, readCursor } from '@ludoteca/service-kit';
import * as z from 'zod';
import { audit } from '../audit/log';
import { ensureAsExpected } from '../expected';

type Draft = Pick<Announcement, 'title' | 'text' | 'until'> & { reason?: string };
type Actor = { id: string };

const SHOWN = 10;

export async function currentAnnouncements(db: Database): Promise<Announcement[]> {
  const where = { OR: [{ until: null }, { until: { gt: new Date() } }] };
  return (await db.announcement.findMany({ where, orderBy: { id: 'desc' }, take: SHOWN })).map(announcementOf);
}

export async function listAnnouncements(db: Database, { cursor, limit }: PageQuery): Promise<Page<Announcement>> {
  const where = { id: { lt: readCursor(z.string(), cursor) } };
  const found = await db.announcement.findMany({ where, orderBy: { id: 'desc' }, take: limit + 1 });
  return pageOf(found.map(announcementOf), limit, ({ id }) => id);
}

export function announce(db: Database, actor: Actor, { reason, ...data }: Draft): Promise<Announcement> {
  return db.$transaction(async (tx) => audited(tx, actor, 'create', await tx.announcement.create({ data }), reason));
}

export function editAnnouncement(
  db: Database,
  actor: Actor,
  id: string,
  { reason, expected, ...data }: Draft & { expected?: Partial<Announcement> },
): Promise<Announcement> {
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM accounts.announcements WHERE id = ${id} FOR UPDATE`;
    const before = await tx.announcement.findUnique({ where: { id } });
    if (before) ensureAsExpected(announcementOf(before), expected);
    const [row] = await tx.announcement.updateManyAndReturn({ where: { id }, data });
    return audited(tx, actor, 'edit', row, reason);
  });
}

export function removeAnnouncement(db: Database, actor: Actor, id: string, reason: string): Promise<void> {
  return db.$transaction(async (tx) => {
    await audited(tx, actor, 'remove', await tx.announcement.findUnique({ where: { id } }), reason);
    await tx.announcement.deleteMany({ where: { id } });
  });
}

async function audited(
  tx: Transaction,
  actor: Actor,
  verb: string,
  row?: AnnouncementRow | null,
  reason?: string,
): Promise<Announcement> {
  if (!row) throw notFound('announcement');
  const target = { type: 'announcement', id: row.id };
  await audit(tx, actor, { action: `announcement.${verb}`, target, reason, details: { title: row.title } });
  return announcementOf(row);
}

function announcementOf({ id, title, text, until, createdAt }: AnnouncementRow): Announcement {
  return { id, title, text, until: until?.toISOString() ?? null, createdAt: createdAt.toISOString() };
}
