import { type Player, pointsIn, type Round } from './swiss';

/** In the order in which they apply. */
export interface TieBreaks {
  buchholzCut1: number;
  buchholz: number;
  sonnebornBerger: number;
  wins: number;
}

/** By pairing number, with unplayed rounds treated as in article 16 of FIDE's C.07. */
export function tieBreaksOf(players: readonly Player[]): Map<number, TieBreaks> {
  const adjusted = new Map(players.map(({ number, rounds }) => [number, adjustedScore(rounds)]));
  return new Map(
    players.map(({ number, rounds }) => {
      // An unplayed round counts as a game against a dummy with the player's own score, up to a ceiling.
      const opposition = (round: Round): number => {
        const ceiling = 'opponent' in round ? (adjusted.get(round.opponent) ?? 0) : rounds.length / 2;
        return round.type === 'game' ? ceiling : Math.min(pointsIn(rounds), ceiling);
      };
      const buchholz = sum(rounds.map(opposition));
      const cuttable = rounds.some(isMissed) ? rounds.filter(isMissed) : rounds;
      const tieBreaks = {
        buchholzCut1: rounds.length === 0 ? 0 : buchholz - Math.min(...cuttable.map(opposition)),
        buchholz,
        sonnebornBerger: sum(rounds.map((round) => round.points * opposition(round))),
        wins: rounds.filter(({ points }) => points === 1).length,
      };
      return [number, tieBreaks];
    }),
  );
}

/** What a player is worth to their opponents: absences from which they never came back count as draws. */
function adjustedScore(rounds: readonly Round[]): number {
  const lastSeen = rounds.findLastIndex((round) => !isMissed(round));
  return sum(rounds.map(({ type, points }, index) => (type === 'absence' && index > lastSeen ? 0.5 : points)));
}

/** FIDE's "voluntary unplayed round". */
function isMissed({ type, points }: Round): boolean {
  return (type === 'absence' || type === 'forfeit') && points < 1;
}

function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
