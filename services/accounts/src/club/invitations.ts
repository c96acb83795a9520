import { randomBytes } from 'node:crypto';
import type { ClubInvitation, Database, Transaction } from '@ludoteca/db';
import { type Invitation, Problem } from '@ludoteca/protocol';
import {
  DAY_MS,
  fromNow,
  hashToken,
  notFound,
  type Page,
  type PageQuery,
  pageOf,
  readCursor,
} from '@ludoteca/service-kit';
import * as z from 'zod';
import { audit } from '../audit/log';

const CODE_BYTES = 8;

export async function listInvitations(db: Database, { cursor, limit }: PageQuery): Promise<Page<Invitation>> {
  const where = { id: { lt: readCursor(z.string(), cursor) } };
  const found = await db.clubInvitation.findMany({ where, orderBy: { id: 'desc' }, take: limit + 1 });
  return pageOf(found.map(invitationOf), limit, ({ id }) => id);
}

export function invite(
  db: Database,
  actor: { id: string },
  { days, reason, ...terms }: { note: string; maxUses: number; days: number; reason?: string },
): Promise<Invitation & { code: string }> {
  // In groups of four, to be copied from a blackboard.
  const code = randomBytes(CODE_BYTES)
    .toString('hex')
    .replace(/.{4}(?!$)/g, '$&-');
  return db.$transaction(async (tx) => {
    const row = await tx.clubInvitation.create({
      data: { ...terms, codeHash: hashCode(code), expiresAt: fromNow(days * DAY_MS) },
    });
    await audit(tx, actor, {
      action: 'invitation.create',
      target: { type: 'invitation', id: row.id },
      reason,
      details: { ...terms, days },
    });
    return { ...invitationOf(row), code };
  });
}

export function revokeInvitation(db: Database, actor: { id: string }, id: string, reason: string): Promise<void> {
  return db.$transaction(async (tx) => {
    if ((await tx.clubInvitation.deleteMany({ where: { id } })).count === 0) throw notFound('invitation');
    await audit(tx, actor, { action: 'invitation.revoke', target: { type: 'invitation', id }, reason });
  });
}

export async function redeemInvitation(tx: Transaction, code: string | undefined): Promise<void> {
  if (!code) throw new Problem(403, 'invitation-required', 'This club is by invitation. Ask its staff for a code.');
  const { count } = await tx.clubInvitation.updateMany({
    where: { codeHash: hashCode(code), expiresAt: { gt: new Date() }, uses: { lt: tx.clubInvitation.fields.maxUses } },
    data: { uses: { increment: 1 } },
  });
  if (count === 0) throw new Problem(403, 'invitation-invalid', 'This invitation is mistyped, used up or expired.');
}

function hashCode(code: string): string {
  return hashToken(code.toLowerCase().replace(/[\s-]/g, ''));
}

function invitationOf({ id, note, uses, maxUses, expiresAt }: ClubInvitation): Invitation {
  return { id, note, uses, maxUses, expiresAt: expiresAt.toISOString() };
}
