import { pairingsBySeed, type StoredPairing, type StoredTournament, wasPlayed } from '../tournament';
import { ranked, type Score, type Standing, sum } from './format';

const WINS_FOR_STREAK = 2;

/** Best first, and by seed among equals. Ties go by the points of the opponents. */
export function arenaStandings(tournament: StoredTournament): Map<number, Standing> {
  const { seats = 2 } = tournament.settings;
  const bySeed = [...pairingsBySeed(tournament)].sort(([a], [b]) => a - b);
  const sheets = bySeed.map(([seed, pairings]) => ({ seed, pairings, ...sheetOf(seed, pairings, seats) }));
  const totals = new Map(sheets.map(({ seed, scores }) => [seed, sum(scores)]));
  return ranked(
    sheets.map(({ seed, pairings, scores, onStreak }): [number, Score] => {
      const opponents = pairings.filter(wasPlayed).flatMap(({ seeds }) => seeds.filter((other) => other !== seed));
      const opposition = sum(opponents.map((other) => totals.get(other) ?? 0));
      return [seed, { points: sum(scores), tieBreaks: [opposition], scores, onStreak }];
    }),
  );
}

function sheetOf(seed: number, pairings: StoredPairing[], seats: number): { scores: number[]; onStreak: boolean } {
  let [wins, hasJustDrawn] = [0, false];
  const scores: number[] = [];
  for (const pairing of pairings.filter((one) => wasPlayed(one) || one.reason === 'forfeit')) {
    const isDraw = pairing.reason === 'drawn' && pairing.ranks.every((rank) => rank === 1);
    const points = isDraw && (pairing.isShort || hasJustDrawn) ? 0 : pointsByPlace(seed, pairing, seats);
    scores.push(wins >= WINS_FOR_STREAK ? points * 2 : points);
    wins = pairing.winner === seed ? wins + 1 : 0;
    hasJustDrawn = isDraw;
  }
  return { scores, onStreak: wins >= WINS_FOR_STREAK };
}

/** Two for each opponent beaten and one for each tied with. A short table is worth as much as a full one. */
function pointsByPlace(seed: number, { seeds, ranks, winner, reason }: StoredPairing, seats: number): number {
  if (reason === 'forfeit') return winner === seed ? 2 : 0;
  const own = ranks[seeds.indexOf(seed)] ?? 0;
  const points = sum(ranks.map((rank) => Math.sign(rank - own) + 1)) - 1;
  return Math.round((points * (seats - 1)) / (seeds.length - 1));
}
