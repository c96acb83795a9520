import type { Participation, Prisma, Transaction } from '@ludoteca/db';
import type { RatingCorrection } from '@ludoteca/protocol';
import { type Belief, cautiousRating, NEWCOMER } from './scale';

// A rating is a newcomer's plus the stored changes of the matches that count, and its history is that sum as it grew.

/** One player's rating in one mode. */
interface Ladder {
  userId: string;
  game: string;
  mode: string;
}

type Change = Pick<Participation, 'muChange' | 'sigmaChange'>;

const CHART_LENGTH = 500;

export function countedOn(ladder: Ladder): Prisma.ParticipationWhereInput {
  return { ...ladder, muChange: { not: null }, match: { voidedAt: null } };
}

export async function chartOf(
  db: Transaction,
  ladder: Ladder,
): Promise<{ at: string; rating: number; matchId: string }[]> {
  const parts = await db.participation.findMany({
    where: countedOn(ladder),
    orderBy: [{ endedAt: 'desc' }, { matchId: 'desc' }],
    take: CHART_LENGTH,
  });
  return parts
    .toReversed()
    .map(({ endedAt, ratingAfter, matchId }) => ({ at: endedAt.toISOString(), rating: ratingAfter ?? 0, matchId }));
}

export async function correctionsOf(db: Transaction, ladder: Ladder): Promise<RatingCorrection[]> {
  const rated = { ...ladder, muChange: { not: null } };
  if (!(await db.participation.findFirst({ where: { ...rated, match: { voidedAt: { not: null } } } }))) return [];
  const parts = await db.participation.findMany({
    where: rated,
    select: { matchId: true, endedAt: true, muChange: true, sigmaChange: true, match: { select: { voidedAt: true } } },
    orderBy: { match: { voidedAt: { sort: 'asc', nulls: 'last' } } },
  });
  return parts.flatMap(({ matchId, match: { voidedAt }, ...change }, index) => {
    if (!voidedAt) return [];
    const counted = parts.slice(index + 1).filter(({ endedAt }) => endedAt <= voidedAt);
    const after = counted.reduce(changed, NEWCOMER);
    return {
      at: voidedAt.toISOString(),
      matchId,
      before: cautiousRating(changed(after, change)),
      after: cautiousRating(after),
    };
  });
}

/** Makes each match start from the rating that the one before it left. The player must be locked. */
export async function restateHistory(tx: Transaction, ladder: Ladder): Promise<void> {
  const parts = await tx.participation.findMany({
    where: countedOn(ladder),
    orderBy: [{ endedAt: 'asc' }, { matchId: 'asc' }],
  });
  let belief = NEWCOMER;
  const restated = parts.flatMap((part) => {
    const before = cautiousRating(belief);
    belief = changed(belief, part);
    const after = cautiousRating(belief);
    return before === part.ratingBefore && after === part.ratingAfter ? [] : { id: part.matchId, before, after };
  });
  await tx.$executeRaw`
    UPDATE stats.participations SET rating_before = restated.before, rating_after = restated.after
    FROM jsonb_to_recordset(${JSON.stringify(restated)}::jsonb) AS restated(id text, before int, after int)
    WHERE match_id = restated.id AND user_id = ${ladder.userId}`;
}

/** After an outage, a match can settle later than one that was played after it. */
export async function fitIntoHistory(tx: Transaction, part: Participation): Promise<void> {
  const { userId, game, mode, matchId, endedAt, muChange } = part;
  if (mode === null || muChange === null) return;
  const ladder = { userId, game, mode };
  const later = { ...ladder, endedAt: { gte: endedAt }, matchId: { not: matchId } };
  if (await tx.participation.findFirst({ where: later })) await restateHistory(tx, ladder);
}

function changed({ mu, sigma }: Belief, { muChange, sigmaChange }: Change): Belief {
  return { mu: mu + (muChange ?? 0), sigma: sigma + (sigmaChange ?? 0) };
}
