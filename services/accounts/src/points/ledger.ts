import type { Database, LedgerEntry as LedgerRow, Transaction, User } from '@ludoteca/db';
import { type JobData, type LedgerEntry, type Points, Problem } from '@ludoteca/protocol';
import { type PageQuery, pageOf, readCursor, serialPosition } from '@ludoteca/service-kit';
import { lockUsers } from '../users/rows';

type MatchPayouts = JobData<'match.voided'>;

interface Posting extends Pick<LedgerRow, 'kind' | 'amount'>, Partial<Pick<LedgerRow, 'game' | 'matchId'>> {
  /** The change to lifetime points. */
  earned: number;
}

/** The only writer of points. The user must be locked. */
export async function post(tx: Transaction, user: User, { earned, ...entry }: Posting): Promise<Points> {
  const points = { spendable: user.spendable + entry.amount, lifetime: Math.max(0, user.lifetime + earned) };
  if (points.spendable < 0) {
    throw new Problem(
      409,
      'not-enough-points',
      `That takes ${-entry.amount} points, and there are ${user.spendable}.`,
      { values: { price: -entry.amount, limit: user.spendable } },
    );
  }
  await tx.user.update({ where: { id: user.id }, data: points });
  await tx.ledgerEntry.create({ data: { ...entry, userId: user.id, balance: points.spendable } });
  return points;
}

/** Pays each player once, however often the job comes, and not at all if the match was voided first. */
export function payMatch(db: Database, match: MatchPayouts): Promise<void> {
  return forEachPayee(db, match, (points, earlier) =>
    earlier.length === 0 ? { kind: 'match', amount: points, earned: points } : null,
  );
}

/** Takes back what was paid, as far as zero. If nothing was paid yet, the entry keeps it from being paid later. */
export function voidMatch(db: Database, match: MatchPayouts): Promise<void> {
  return forEachPayee(db, match, (_, earlier, user) => {
    if (earlier.some(({ kind }) => kind === 'void')) return null;
    const paid = earlier[0]?.amount ?? 0;
    return { kind: 'void', amount: -Math.min(paid, user.spendable), earned: -paid };
  });
}

async function forEachPayee(
  db: Database,
  { matchId, game, payouts }: MatchPayouts,
  decide: (points: number, earlier: LedgerRow[], user: User) => Posting | null,
): Promise<void> {
  const owed = new Map(payouts.filter(({ points }) => points > 0).map(({ userId, points }) => [userId, points]));
  if (owed.size === 0) return;
  await db.$transaction(async (tx) => {
    const ids = [...owed.keys()];
    await lockUsers(tx, ids);
    const users = await tx.user.findMany({ where: { id: { in: ids } }, include: { ledger: { where: { matchId } } } });
    for (const user of users) {
      const posting = decide(owed.get(user.id) ?? 0, user.ledger, user);
      if (posting) await post(tx, user, { ...posting, game, matchId });
    }
  });
}

export function ledgerEntryOf({ id, at, kind, amount, balance, game, matchId }: LedgerRow): LedgerEntry {
  return { id: String(id), at: at.toISOString(), kind, amount, balance, game, matchId };
}

export async function readLedger(
  db: Database,
  userId: string,
  { cursor, limit }: PageQuery,
): Promise<{ entries: LedgerEntry[]; nextCursor: string | null }> {
  const found = await db.ledgerEntry.findMany({
    where: { userId, amount: { not: 0 }, id: { lt: readCursor(serialPosition, cursor) } },
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  const { rows, nextCursor } = pageOf(found, limit, ({ id }) => String(id));
  return { entries: rows.map(ledgerEntryOf), nextCursor };
}
