import type { Participation, Player, Transaction } from '@ludoteca/db';
import { ALL_TIME } from '../seasons/seasons';
import { countedOn, restateHistory } from './history';
import { type Belief, beliefsAfter, cautiousRating, NEWCOMER } from './scale';

export type RatingChange = Pick<
  Participation,
  'opponents' | 'ratingBefore' | 'ratingAfter' | 'muChange' | 'sigmaChange' | 'settling'
>;

interface RatedMatch {
  game: string;
  mode: string;
  season: number;
  /** Their rows must be locked, so that two matches ending together each build on the other's change. */
  players: readonly { player: Player; rank: number }[];
}

/** Updates the current ratings, and gives each player's change by user id. */
export async function applyRatings(
  tx: Transaction,
  { game, mode, season, players }: RatedMatch,
): Promise<Map<string, RatingChange>> {
  const userIds = players.map(({ player }) => player.id);
  const rows = await tx.rating.findMany({ where: { userId: { in: userIds }, game, mode, season: ALL_TIME } });
  const field = players.map(({ player, rank }) => ({
    rank,
    belief: rows.find(({ userId }) => userId === player.id) ?? { ...NEWCOMER, matches: 0, settlingMatches: 0 },
  }));
  const afters = beliefsAfter(field);

  const changes = new Map<string, RatingChange>();
  for (const [index, { player }] of players.entries()) {
    const before = field[index]?.belief;
    const after = afters[index];
    if (!before || !after || player.deleted) continue;
    const opponents = players.map((other) => other.player).filter(({ id }) => id !== player.id);
    // Guests cost nothing to make, so beating them settles nothing.
    const settling = opponents.some(({ guest }) => !guest);
    const values = {
      ...withRating(after),
      matches: before.matches + 1,
      settlingMatches: before.settlingMatches + Number(settling),
    };
    for (const each of [ALL_TIME, season]) {
      const key = { userId: player.id, game, mode, season: each };
      await tx.rating.upsert({
        where: { userId_game_mode_season: key },
        create: { ...key, ...values },
        update: values,
      });
    }
    changes.set(player.id, {
      opponents: opponents.map(({ id }) => id),
      ratingBefore: cautiousRating(before),
      ratingAfter: values.rating,
      muChange: after.mu - before.mu,
      sigmaChange: after.sigma - before.sigma,
      settling,
    });
  }
  return changes;
}

/** Subtracts a voided match's stored change from the current rating, every season that it reached, and the history. */
export async function revertRating(tx: Transaction, part: Participation): Promise<void> {
  const { userId, game, mode, season, muChange, sigmaChange, settling } = part;
  if (mode === null || muChange === null || sigmaChange === null) return;
  const rows = await tx.rating.findMany({
    where: { userId, game, mode, OR: [{ season: ALL_TIME }, { season: { gte: season } }] },
  });
  for (const row of rows) {
    await tx.rating.update({
      where: { userId_game_mode_season: { userId, game, mode, season: row.season } },
      data: {
        ...withRating({ mu: row.mu - muChange, sigma: row.sigma - sigmaChange }),
        matches: row.matches - 1,
        settlingMatches: row.settlingMatches - Number(settling),
      },
    });
  }
  const ladder = { userId, game, mode };
  const isInSeason = await tx.participation.findFirst({ where: { ...countedOn(ladder), season } });
  await tx.rating.deleteMany({ where: { ...ladder, OR: [{ matches: 0 }, ...(isInSeason ? [] : [{ season }])] } });
  await restateHistory(tx, ladder);
}

function withRating({ mu, sigma }: Belief): Belief & { rating: number } {
  return { mu, sigma, rating: cautiousRating({ mu, sigma }) };
}
