import { isDeepStrictEqual } from 'node:util';
import type { Prisma, Transaction } from '@ludoteca/db';
import { notFound } from '@ludoteca/service-kit';
import type { StoredPairing, StoredTournament, TournamentHead } from './tournament';

export const WITH_ENTRANTS = { entrants: { orderBy: { id: 'asc' } } } as const;

/** Only this folder writes these rows, so their text and JSON columns hold what the types say. */
export function fromRow(row: Prisma.TournamentGetPayload<{ include: typeof WITH_ENTRANTS }>): TournamentHead {
  return row as unknown as TournamentHead;
}

export async function readHead(db: Transaction, id: bigint): Promise<TournamentHead> {
  const row = await db.tournament.findUnique({ where: { id }, include: WITH_ENTRANTS });
  if (!row) throw notFound('tournament');
  return fromRow(row);
}

export async function readTournament(db: Transaction, id: bigint): Promise<StoredTournament> {
  const head = await readHead(db, id);
  const rows = await db.pairing.findMany({
    where: { tournamentId: id },
    omit: { tournamentId: true },
    orderBy: { number: 'asc' },
  });
  return { ...head, pairings: rows as StoredPairing[] };
}

export async function lockTournament(tx: Transaction, id: bigint): Promise<StoredTournament> {
  await tx.$executeRaw`SELECT FROM matchmaking.tournaments WHERE id = ${id} FOR UPDATE`;
  return readTournament(tx, id);
}

/** Stores what differs, under a new revision, and says whether anything did. A new entrant must have a row already. */
export async function saveChanges(
  tx: Transaction,
  before: StoredTournament,
  after: StoredTournament,
): Promise<boolean> {
  if (isDeepStrictEqual(before, after)) return false;
  const { id: tournamentId, status, ending, startsAt, endsAt, pausedAt, settings, winnerSeeds } = after;

  const entrants = difference(before.entrants, after.entrants, ({ id }) => id);
  if (entrants.gone.length > 0) await tx.entrant.deleteMany({ where: { id: { in: entrants.gone } } });
  for (const { id, ...data } of entrants.changed) await tx.entrant.update({ where: { id }, data });

  // Two statements store a whole round, where an update for each pairing would take a hundred.
  const pairings = difference(before.pairings, after.pairings, ({ number }) => number);
  const stale = [...pairings.gone, ...pairings.changed.map(({ number }) => number)];
  if (stale.length > 0) {
    await tx.pairing.deleteMany({ where: { tournamentId, number: { in: stale } } });
    await tx.pairing.createMany({ data: pairings.changed.map((pairing) => ({ ...pairing, tournamentId })) });
  }

  const revision = ++after.revision;
  await tx.tournament.update({
    where: { id: tournamentId },
    data: { status, ending, startsAt, endsAt, pausedAt, settings, winnerSeeds: winnerSeeds ?? [], revision },
  });
  return true;
}

function difference<Row, Key>(before: Row[], after: Row[], keyOf: (row: Row) => Key): { changed: Row[]; gone: Key[] } {
  const earlier = new Map(before.map((row) => [keyOf(row), row]));
  const kept = new Set(after.map(keyOf));
  return {
    changed: after.filter((row) => !isDeepStrictEqual(row, earlier.get(keyOf(row)))),
    gone: [...earlier.keys()].filter((key) => !kept.has(key)),
  };
}
