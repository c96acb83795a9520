import type { Database, Group as GroupRow, Prisma, Transaction } from '@ludoteca/db';
import type { Group, GroupKind } from '@ludoteca/protocol';
import { notFound, type Page, type PageQuery, pageOf, readCursor, roleIn, type UserCard } from '@ludoteca/service-kit';
import * as z from 'zod';
import { audit } from '../audit/log';
import { joiningOf, settingsOf } from './settings';

export type CountedGroup = GroupRow & { _count: { memberships: number } };

export const COUNTED = { _count: { select: { memberships: true } } } as const;
const BY_NAME: Prisma.GroupOrderByWithRelationInput[] = [{ name: 'asc' }, { id: 'asc' }];
const position = z.tuple([z.string(), z.string()]);

export function groupOf(row: CountedGroup, viewer: UserCard | null): Group {
  const { id, kind, name, description, createdAt, archivedAt } = row;
  return {
    id,
    kind,
    name,
    description,
    settings: kind === 'class' ? settingsOf(row) : null,
    joining: kind === 'team' ? joiningOf(row) : undefined,
    memberCount: row._count.memberships,
    role: roleIn(viewer, id),
    createdAt: createdAt.toISOString(),
    archivedAt: archivedAt?.toISOString() ?? null,
  };
}

export async function getGroup(db: Transaction, id: string): Promise<CountedGroup> {
  const group = await db.group.findUnique({ where: { id }, include: COUNTED });
  if (!group) throw notFound('group');
  return group;
}

export function groupsOfUser(db: Database, userId: string): Promise<CountedGroup[]> {
  return db.group.findMany({ where: { memberships: { some: { userId } } }, include: COUNTED, orderBy: BY_NAME });
}

export async function findGroups(
  db: Database,
  { kind, userId, search, cursor, limit }: PageQuery & { kind?: GroupKind; userId?: string; search?: string },
): Promise<Page<CountedGroup>> {
  const [name, id] = readCursor(position, cursor) ?? ['', ''];
  const rows = await db.group.findMany({
    where: {
      kind,
      memberships: userId ? { some: { userId } } : undefined,
      name: search ? { contains: search.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' } : undefined,
      OR: [{ name: { gt: name } }, { name, id: { gt: id } }],
    },
    include: COUNTED,
    orderBy: BY_NAME,
    take: limit + 1,
  });
  return pageOf(rows, limit, (row) => [row.name, row.id]);
}

export async function createGroup(
  tx: Transaction,
  actor: { id: string },
  { reason, ...data }: { name: string; kind: GroupKind; description?: string; reason?: string },
): Promise<CountedGroup> {
  const group = await tx.group.create({ data, include: COUNTED });
  const details = { name: group.name, kind: group.kind };
  await audit(tx, actor, { action: 'group.create', target: { type: 'group', id: group.id }, reason, details });
  return group;
}
