import type { Participation, ArchivedMatch as Row } from '@ludoteca/db';
import type { Outcome, Result } from '@ludoteca/engine';
import type { ArchivedMatch, MatchFacts, SeatResult } from '@ludoteca/protocol';
import { type Kit, type PageQuery, pageOf, readCursor, summariseMatch } from '@ludoteca/service-kit';
import * as z from 'zod';
import type { Stats } from '../stats';

/** What `describeArchived` needs of a row. */
export const WITH_RESULTS = { omit: { log: true }, include: { participations: true } } as const;

const cursorSchema = z.tuple([z.iso.datetime(), z.string()]);

interface HistoryQuery extends PageQuery {
  game?: string;
  withPrivate: boolean;
}

export async function historyOf(
  { kit, db }: Stats,
  userId: string,
  { game, cursor, limit, withPrivate }: HistoryQuery,
): Promise<{ matches: ArchivedMatch[]; nextCursor: string | null }> {
  const [endedAt, matchId] = readCursor(cursorSchema, cursor) ?? [];
  const parts = await db.participation.findMany({
    where: {
      userId,
      game,
      ...(!withPrivate && { public: true }),
      ...(endedAt && { endedAt: { lte: endedAt }, OR: [{ endedAt: { lt: endedAt } }, { matchId: { lt: matchId } }] }),
    },
    orderBy: [{ endedAt: 'desc' }, { matchId: 'desc' }],
    take: limit + 1,
    include: { match: WITH_RESULTS },
  });
  const { rows, nextCursor } = pageOf(parts, limit, (last) => [last.endedAt, last.matchId]);
  return { matches: await Promise.all(rows.map(({ match }) => describeArchived(kit, match))), nextCursor };
}

export async function describeArchived(
  kit: Kit,
  row: Omit<Row, 'log'> & { participations: Participation[] },
): Promise<ArchivedMatch> {
  const voided = row.voidedAt !== null;
  const results = row.participations
    .filter(({ against }) => against !== null)
    .map(describeResult)
    .sort((a, b) => a.seat - b.seat);
  return {
    ...(await summariseMatch(kit, row.facts as MatchFacts)),
    status: row.outcome ? 'finished' : 'aborted',
    outcome: (row.outcome ?? undefined) as Outcome | undefined,
    endedAt: (row.endedAt ?? new Date()).toISOString(),
    voided,
    ...(row.agedOutAt && { agedOut: true }),
    results: voided ? [] : results,
    takenBack: voided ? results : [],
  };
}

function describeResult({
  seat,
  userId,
  result,
  points,
  ratingBefore: before,
  ratingAfter: after,
}: Participation): SeatResult {
  return {
    seat,
    userId,
    result: result as Result,
    points,
    rating: before === null || after === null ? null : { before, after },
  };
}
