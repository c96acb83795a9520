import type { Participation, Player, Transaction } from '@ludoteca/db';
import { rate } from 'openskill';
import { ALL_TIME } from '../seasons/seasons';
import { type Belief, cautiousRating, NEWCOMER } from './scale';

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
  const befores = userIds.map(
    (id) => rows.find(({ userId }) => userId === id) ?? { ...NEWCOMER, matches: 0, settlingMatches: 0 },
  );
  const afters = rate(
    befores.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank: players.map(({ rank }) => rank) },
  );

  const changes = new Map<string, RatingChange>();
  for (const [index, { player }] of players.entries()) {
    const before = befores[index];
    const after = afters[index]?.[0];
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

/** Subtracts a voided match's stored change from the current rating, and from every season that it reached. */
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
}

function withRating({ mu, sigma }: Belief): Belief & { rating: number } {
  return { mu, sigma, rating: cautiousRating({ mu, sigma }) };
}
