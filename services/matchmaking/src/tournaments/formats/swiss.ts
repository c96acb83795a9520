import { type Player, type Round, type Swiss, tieBreaksOf } from '@ludoteca/swiss';
import { isPlayedOut, promote } from '../promotion';
import {
  addPairing,
  decide,
  hasLeft,
  NOBODY,
  pairingsBySeed,
  type SeededEntrant,
  type StoredPairing,
  type StoredTournament,
  seeded,
  wasPlayed,
} from '../tournament';
import { type Format, type Hall, pointsFrom, ranked, type Score, sum } from './format';

/** Pairing time grows with the cube of this. */
const MAX_PLAYERS = 256;
const ABSENT: Round = { type: 'absence', points: 0 };

export const swiss: Format = {
  settings: ['rounds', 'daysPerTurn'],
  length: 'rounds',
  tieBreaks: ['Buchholz cut 1', 'Buchholz', 'Sonneborn-Berger', 'wins'],
  maxPlayers: () => MAX_PLAYERS,

  async pair(tournament, hall) {
    promote(tournament);
    if (tournament.status !== 'running' || !isPlayedOut(tournament)) return null;
    if (latestRound(tournament) >= (tournament.settings.rounds ?? 0)) return 'played-out';
    if (tournament.pausedAt) return null;
    const remaining = seeded(tournament).filter((entrant) => !hasLeft(entrant));
    if (remaining.length < 2) return 'too-few-players';
    if (remaining.filter(({ paused }) => !paused).length < 2) return null;
    if (await addRound(tournament, hall)) return swiss.pair(tournament, hall);
    // There may be a legal round once those on a break are back.
    return remaining.some(({ paused }) => paused) ? null : 'no-legal-round';
  },

  standings(tournament) {
    const { players, seeds, roundsPlayed } = crosstableOf(tournament);
    const counts = ({ round }: StoredPairing): boolean => tournament.status !== 'finished' || round <= roundsPlayed;
    const tieBreaks = tieBreaksOf(players);
    const bySeed = pairingsBySeed(tournament);
    const scores = seeds.map((seed, at): [number, Score] => {
      const { buchholzCut1 = 0, buchholz = 0, sonnebornBerger = 0, wins = 0 } = tieBreaks.get(at + 1) ?? {};
      const points = sum(
        (bySeed.get(seed) ?? []).filter(counts).map((pairing) => roundOf(pairing, seed, seeds).points),
      );
      return [seed, { points, tieBreaks: [buchholzCut1, buchholz, sonnebornBerger, wins] }];
    });
    return ranked(scores);
  },
};

export function latestRound({ pairings }: StoredTournament): number {
  return pairings.at(-1)?.round ?? 0;
}

/** The rounds that are over, in FIDE's terms. `seeds` is in order of pairing number, where a latecomer goes by rating. */
export function crosstableOf(tournament: StoredTournament): Swiss & { seeds: number[] } {
  const seeds = seeded(tournament)
    .sort((a, b) => b.skill - a.skill || a.seed - b.seed)
    .map(({ seed }) => seed);
  const latest = latestRound(tournament);
  const boards = tournament.pairings.filter(({ round, seeds }) => round === latest && !seeds.includes(NOBODY));
  const isOpen =
    boards.some(({ reason }) => !reason) ||
    (boards.some(({ reason }) => reason === 'unfinished') &&
      !boards.some((board) => wasPlayed(board) || board.byOrganiser));
  const roundsPlayed = latest - Number(isOpen);
  const bySeed = pairingsBySeed(tournament);
  const players = seeds.map((seed, at): Player => {
    const rounds = Array.from({ length: roundsPlayed }, (): Round => ABSENT);
    for (const pairing of bySeed.get(seed) ?? [])
      if (pairing.round <= roundsPlayed) rounds[pairing.round - 1] = roundOf(pairing, seed, seeds);
    return { number: at + 1, rounds };
  });
  // The millisecond of its creation is as good as a drawn lot.
  const firstColour = tournament.createdAt.getTime() % 2 === 0 ? 'white' : 'black';
  return { players, roundsPlayed, totalRounds: tournament.settings.rounds ?? null, firstColour, seeds };
}

async function addRound(tournament: StoredTournament, hall: Hall): Promise<boolean> {
  const { seeds, ...crosstable } = crosstableOf(tournament);
  const round = crosstable.roundsPlayed + 1;
  const asksForBye = (entrant: SeededEntrant): boolean => !hasLeft(entrant) && entrant.byes.includes(round);
  for (const entrant of seeded(tournament)) {
    if (hasLeft(entrant) || entrant.paused || asksForBye(entrant))
      crosstable.players[seeds.indexOf(entrant.seed)]?.rounds.push(ABSENT);
  }
  const paired = await hall.pairSwiss(crosstable);
  if (!paired) return false;
  const seedOf = (number: number): number => seeds[number - 1] ?? NOBODY;
  for (const pair of paired.pairs) addPairing(tournament, round, pair.map(seedOf));
  if (paired.bye) addPairing(tournament, round, [seedOf(paired.bye), NOBODY]);
  for (const { seed } of seeded(tournament).filter(asksForBye))
    decide(addPairing(tournament, round, [seed, NOBODY]), { winner: null, reason: 'requested-bye' });
  return true;
}

function roundOf(pairing: StoredPairing, seed: number, seeds: readonly number[]): Round {
  if (pairing.reason === 'requested-bye') return { type: 'absence', points: 0.5 };
  if (pairing.seeds.includes(NOBODY)) return pairing.winner === seed ? { type: 'bye', points: 1 } : ABSENT;
  return {
    type: wasPlayed(pairing) ? 'game' : 'forfeit',
    opponent: seeds.indexOf(sum(pairing.seeds) - seed) + 1,
    colour: pairing.seeds[0] === seed ? 'white' : 'black',
    points: pointsFrom(pairing, seed),
  };
}
