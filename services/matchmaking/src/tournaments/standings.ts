import { DEFAULT_SCORERS, type Tournament } from '@ludoteca/protocol';
import { formatOf } from './formats';
import { ranked, type Score, type Standing, sum } from './formats/format';
import { isDisqualified, type StoredTournament, seeded } from './tournament';

/** By seed. Those who are disqualified have no rank, and those below them move up. */
export function standingsOf(tournament: StoredTournament): Map<number, Standing> {
  if (seeded(tournament).length === 0) return new Map();
  const standings = formatOf(tournament).standings(tournament);
  const barred = seeded(tournament).flatMap((entrant) => (isDisqualified(entrant) ? entrant.seed : []));
  const vacated = barred.flatMap((seed) => standings.get(seed)?.rank ?? []);
  return new Map(
    [...standings].map(([seed, standing]) => {
      const { rank } = standing;
      const isRanked = rank !== null && !barred.includes(seed);
      return [seed, { ...standing, rank: isRanked ? rank - vacated.filter((other) => other < rank).length : null }];
    }),
  );
}

/** Those in first place at the end, if they have anything to show for it. */
export function winnerSeedsOf(tournament: StoredTournament): number[] {
  if (tournament.status !== 'finished') return [];
  // A Swiss gives a point for every win that counts.
  const hasWon = (seed: number): boolean =>
    tournament.format !== 'swiss' && tournament.pairings.some(({ winner }) => winner === seed);
  return [...standingsOf(tournament)].flatMap(([seed, { rank, points }]) =>
    rank === 1 && (points > 0 || hasWon(seed)) ? seed : [],
  );
}

/** A group scores the points of its best few, so that a large one has no advantage. */
export function battleOf(tournament: StoredTournament, standings: Map<number, Standing>): Tournament['battle'] {
  const { groupIds, settings } = tournament;
  if (groupIds.length < 2) return [];
  const scores = groupIds.map((groupId, at): [number, Score] => {
    const points = seeded(tournament)
      .filter((entrant) => entrant.groupId === groupId && !isDisqualified(entrant))
      .map(({ seed }) => standings.get(seed)?.points ?? 0)
      .sort((a, b) => b - a);
    return [at, { points: sum(points.slice(0, settings.scorers ?? DEFAULT_SCORERS)), tieBreaks: [] }];
  });
  return [...ranked(scores)].map(([at, { points, rank }]) => ({
    groupId: groupIds[at] ?? '',
    points,
    rank: rank ?? 1,
  }));
}
