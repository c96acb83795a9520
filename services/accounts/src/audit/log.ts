import { randomUUID } from 'node:crypto';
import { type Database, Prisma, type Transaction } from '@ludoteca/db';
import { type AuditEntry, codesHolding, type JobData, wordsOf } from '@ludoteca/protocol';
import { type Page, type PageQuery, pageOf, readCursor } from '@ludoteca/service-kit';
import * as z from 'zod';
import { termStartsWith } from '../users/search';

type AuditRecord = Omit<JobData<'audit.recorded'>, 'actorId'> & { actorId: string | null };

export type Deed = Pick<AuditRecord, 'action'> & Partial<Pick<AuditRecord, 'target' | 'reason' | 'details'>>;

export interface AuditQuery extends PageQuery {
  search?: string;
  codes?: string;
  targetId?: string;
  from?: string;
  to?: string;
}

const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const MENTIONED_IDS = Prisma.sql`ARRAY(SELECT (regexp_matches(details::text, ${UUID}, 'g'))[1])`;

const MENTIONED_USERS = Prisma.sql`ARRAY(SELECT (regexp_matches(concat(details->'userId', details->'userIds'), ${UUID}, 'g'))[1])`;
/** Everything about an entry that a page puts into words of its own. */
const CODES = Prisma.sql`ARRAY[
  action, details->>'game', CASE WHEN target_type = 'game' THEN target_id END,
  CASE WHEN actor_id IS NULL THEN 'commandLine' END,
  CASE WHEN details->>'matchId' IS NOT NULL OR (target_type = 'match' AND details->>'game' IS NULL) THEN 'match' END,
  CASE WHEN EXISTS (
    SELECT FROM unnest(${MENTIONED_USERS} || ARRAY[actor_id, CASE WHEN target_type = 'user' THEN target_id END]) AS named
    WHERE named IS NOT NULL AND NOT EXISTS (SELECT FROM accounts.users WHERE id = named)) THEN 'deleted' END,
  CASE WHEN EXISTS (
    SELECT FROM unnest(ARRAY[details->>'groupId', CASE WHEN target_type = 'group' THEN target_id END]) AS named
    WHERE named IS NOT NULL AND NOT EXISTS (SELECT FROM accounts.groups WHERE id = named)) THEN 'deletedGroup' END]`;

const position = z.tuple([z.iso.datetime(), z.string()]);

/** Written in the transaction of the deed itself, so neither stands without the other. A null actor is the command line. */
export function audit(tx: Transaction, actor: { id: string } | null, deed: Deed): Promise<void> {
  const { target = null, reason = null, ...rest } = deed;
  return storeAudit(tx, {
    ...rest,
    target,
    reason,
    id: randomUUID(),
    at: new Date().toISOString(),
    actorId: actor?.id ?? null,
  });
}

export async function storeAudit(db: Transaction, { target, details = {}, ...record }: AuditRecord): Promise<void> {
  await db.auditEntry.createMany({
    data: { ...record, targetType: target?.type, targetId: target?.id, details: details as Prisma.InputJsonObject },
    skipDuplicates: true,
  });
}

export async function searchAudit(db: Database, query: AuditQuery): Promise<Page<AuditEntry>> {
  const found = await db.$queryRaw<(Omit<AuditEntry, 'at'> & { at: Date })[]>`
    SELECT log.id, at, action, reason, details,
      CASE WHEN actor_id IS NOT NULL THEN json_build_object('id', actor_id, 'name', actor.name) END AS actor,
      CASE WHEN target_id IS NOT NULL
        THEN json_build_object('type', target_type, 'id', target_id, 'name', COALESCE(target.name, target_group.name))
        END AS target,
      (SELECT COALESCE(json_agg(named), '[]') FROM (
        SELECT 'user' AS type, id, name FROM accounts.users WHERE id = ANY(${MENTIONED_IDS})
        UNION ALL SELECT 'group', id, name FROM accounts.groups WHERE id = ANY(${MENTIONED_IDS})) AS named) AS mentions
    FROM accounts.audit_log AS log
      LEFT JOIN accounts.users AS actor ON actor.id = actor_id
      LEFT JOIN accounts.users AS target ON target.id = target_id AND target_type = 'user'
      LEFT JOIN accounts.groups AS target_group ON target_group.id = target_id AND target_type = 'group'
    WHERE ${Prisma.join(conditionsOf(query), ' AND ')}
    ORDER BY at DESC, log.id DESC LIMIT ${query.limit + 1}`;
  const entries = found.map((row) => ({ ...row, at: row.at.toISOString() }));
  return pageOf(entries, query.limit, ({ at, id }) => [at, id]);
}

function conditionsOf({ search, codes, targetId, from, to, cursor }: AuditQuery): Prisma.Sql[] {
  const conditions = [Prisma.sql`TRUE`];
  const last = readCursor(position, cursor);
  if (last) conditions.push(Prisma.sql`(at, log.id) < (${new Date(last[0])}, ${last[1]})`);
  if (targetId) conditions.push(Prisma.sql`target_id = ${targetId}`);
  if (from) conditions.push(Prisma.sql`at >= ${new Date(from)}`);
  if (to) conditions.push(Prisma.sql`at < ${new Date(to)}`);
  for (const [place, word] of wordsOf(search ?? '').entries()) conditions.push(shows(word, codesHolding(place, codes)));
  return conditions;
}

/** Whether an entry, as a page shows it, has this word. `codes` are those whose names on that page hold it. */
function shows(word: string, codes: readonly string[]): Prisma.Sql {
  const holdsIt = (text: Prisma.Sql): Prisma.Sql =>
    Prisma.sql`strpos(${plain(text)}, ${plain(Prisma.sql`${word}`)}) > 0`;
  const ids = Prisma.sql`${MENTIONED_IDS} || ARRAY[actor_id, target_id]`;
  // Any short word might be found inside a UUID, so those count only whole.
  const texts = Prisma.sql`regexp_replace(concat_ws(' ', action, reason, target_id, details::text), ${UUID}, '', 'g')`;
  return Prisma.sql`(
    ${word} = ANY(${ids}) OR ${holdsIt(texts)}
    OR ${CODES} && ${codes}::text[]
    OR EXISTS (SELECT FROM accounts.users WHERE id = ANY(${ids}) AND ${holdsIt(Prisma.sql`name`)})
    OR EXISTS (SELECT FROM accounts.search_terms WHERE user_id = ANY(${ids}) AND ${termStartsWith(word)})
    OR EXISTS (SELECT FROM accounts.groups WHERE id = ANY(${ids}) AND ${holdsIt(Prisma.sql`name`)}))`;
}

/** Without case, accents, or the quotes that JSON has and a page does not. */
function plain(text: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`lower(regexp_replace(normalize(${text}::text, NFD), ${'[\u0300-\u036f"]'}, '', 'g'))`;
}
