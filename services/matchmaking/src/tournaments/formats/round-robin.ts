import { isPlayedOut, promote } from '../promotion';
import { addPairing, hasLeft, pairingsBySeed, seeded, wasPlayed } from '../tournament';
import { type Format, pointsFrom, ranked, type Score, sum } from './format';

export const roundRobin: Format = {
  settings: ['doubleRound', 'daysPerTurn'],
  tieBreaks: ['Sonneborn-Berger'],
  maxPlayers: (config) => config.LUDOTECA_ROUND_ROBIN_PLAYERS,
  swapsSeats: (_, index) => index % 2 === 1,

  async pair(tournament) {
    if (tournament.pairings.length === 0) {
      const cycle = bergerTables(tournament.entrants.length);
      const back = tournament.settings.doubleRound ? cycle.map((pairs) => pairs.map((pair) => pair.toReversed())) : [];
      [...cycle, ...back].forEach((pairs, index) => {
        for (const seeds of pairs) addPairing(tournament, index + 1, seeds);
      });
    }
    promote(tournament);
    return isPlayedOut(tournament) ? 'played-out' : null;
  },

  /** By points, then by Sonneborn–Berger. One who withdraws before half their games leaves, with those games. */
  standings(tournament) {
    const bySeed = pairingsBySeed(tournament);
    const leavers = seeded(tournament).flatMap((entrant) => {
      const pairings = bySeed.get(entrant.seed) ?? [];
      return hasLeft(entrant) && pairings.filter(wasPlayed).length < pairings.length / 2 ? entrant.seed : [];
    });
    const counted = [...bySeed]
      .filter(([seed]) => !leavers.includes(seed))
      .map(([seed, pairings]) => ({
        seed,
        games: pairings
          .map((pairing) => ({ opponent: sum(pairing.seeds) - seed, points: pointsFrom(pairing, seed) }))
          .filter(({ opponent }) => !leavers.includes(opponent)),
      }));
    const totals = new Map(counted.map(({ seed, games }) => [seed, sum(games.map(({ points }) => points))]));
    const scores = counted.map(({ seed, games }): [number, Score] => {
      const sonnebornBerger = sum(games.map(({ opponent, points }) => points * (totals.get(opponent) ?? 0)));
      return [seed, { points: totals.get(seed) ?? 0, tieBreaks: [sonnebornBerger] }];
    });
    return ranked(scores);
  },
};

/** Everyone has the first seat as often as the second, give or take one. */
function bergerTables(players: number): number[][][] {
  // All but the last seed move round a circle. With an odd number there is no last, and its opponent rests.
  const circle = players % 2 === 0 ? players - 1 : players;
  return Array.from({ length: circle }, (_, round) => {
    const pivot = (round * (circle + 1)) / 2;
    const at = (offset: number): number => ((pivot + offset + circle) % circle) + 1;
    const pairs = Array.from({ length: (circle - 1) / 2 }, (_, step) => [at(step + 1), at(-step - 1)]);
    if (circle < players) pairs.unshift(round % 2 === 0 ? [at(0), players] : [players, at(0)]);
    return pairs;
  });
}
