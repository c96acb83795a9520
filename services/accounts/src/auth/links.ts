import type { OneTimeLink, Transaction } from '@ludoteca/db';
import { Problem } from '@ludoteca/protocol';
import { fromNow, hashToken, isAhead } from '@ludoteca/service-kit';
import { newToken } from './tokens';

export function deadLink(): Problem {
  return new Problem(410, 'link-expired', 'This link has expired or was used already. Ask for a new one.');
}

export async function issueLink(
  db: Transaction,
  userId: string | null,
  lifetimeMs: number,
): Promise<{ token: string; expiresAt: Date }> {
  const { token, tokenHash } = newToken();
  const { expiresAt } = await db.oneTimeLink.create({ data: { tokenHash, userId, expiresAt: fromNow(lifetimeMs) } });
  return { token, expiresAt };
}

export async function findLink(db: Transaction, token: string): Promise<OneTimeLink> {
  const link = await db.oneTimeLink.findUnique({ where: { tokenHash: hashToken(token) } });
  if (!link || !isAhead(link.expiresAt)) throw deadLink();
  return link;
}

/** A user's reset links or, with null, the set-up links. */
export async function revokeLinks(tx: Transaction, userId: string | null): Promise<void> {
  await tx.oneTimeLink.deleteMany({ where: { userId } });
}
