import type { Announcement as AnnouncementRow, Database, Transaction } from '@ludoteca/db';
import type { Announcement } from '@ludoteca/protocol';
import { notFound, type Page, type PageQuery, pageOf, readCursor } from '@ludoteca/service-kit';
import type { AddJob, Outbox } from '@ludoteca/service-kit/database';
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

export function announce(outbox: Outbox, actor: Actor, { reason, ...data }: Draft): Promise<Announcement> {
  return outbox.transaction(async (tx, addJob) =>
    audited(tx, addJob, actor, 'create', await tx.announcement.create({ data }), reason),
  );
}

export function editAnnouncement(
  outbox: Outbox,
  actor: Actor,
  id: string,
  { reason, expected, ...data }: Draft & { expected?: Partial<Announcement> },
): Promise<Announcement> {
  return outbox.transaction(async (tx, addJob) => {
    await tx.$executeRaw`SELECT FROM accounts.announcements WHERE id = ${id} FOR UPDATE`;
    const before = await tx.announcement.findUnique({ where: { id } });
    if (before) ensureAsExpected(announcementOf(before), expected);
    const [row] = await tx.announcement.updateManyAndReturn({ where: { id }, data });
    return audited(tx, addJob, actor, 'edit', row, reason);
  });
}

export function removeAnnouncement(outbox: Outbox, actor: Actor, id: string, reason: string): Promise<void> {
  return outbox.transaction(async (tx, addJob) => {
    await audited(tx, addJob, actor, 'remove', await tx.announcement.findUnique({ where: { id } }), reason);
    await tx.announcement.deleteMany({ where: { id } });
  });
}

async function audited(
  tx: Transaction,
  addJob: AddJob,
  actor: Actor,
  verb: string,
  row?: AnnouncementRow | null,
  reason?: string,
): Promise<Announcement> {
  if (!row) throw notFound('announcement');
  const target = { type: 'announcement', id: row.id };
  await audit(tx, actor, { action: `announcement.${verb}`, target, reason, details: { title: row.title } });
  await addJob('announcement.changed', { id: row.id, isNew: verb === 'create' });
  return announcementOf(row);
}

function announcementOf({ id, title, text, until, createdAt }: AnnouncementRow): Announcement {
  return { id, title, text, until: until?.toISOString() ?? null, createdAt: createdAt.toISOString() };
}
