import { newMatchId } from '@ludoteca/match-store';
import { decide, hasLeft, NOBODY, type StoredPairing, type StoredTournament, seeded, seedsOf } from './tournament';

/**
 * Makes due each pairing whose players are free for it, and decides those that lack a player. `seat` is called for
 * each in turn, may fill it in from earlier ones, and says whether its players are known.
 */
export function promote(tournament: StoredTournament, seat: (pairing: StoredPairing) => boolean = () => true): void {
  const withdrawn = new Set(seeded(tournament).flatMap((entrant) => (hasLeft(entrant) ? entrant.seed : [])));
  const engaged = new Set<number>();
  for (const pairing of tournament.pairings) {
    const isNext = seat(pairing) && !pairing.seeds.some((seed) => engaged.has(seed));
    if (isNext && (pairing.status === 'later' || pairing.status === 'due')) {
      const players = seedsOf(pairing).filter((seed) => !withdrawn.has(seed));
      const reason = pairing.seeds.includes(NOBODY) ? 'bye' : 'forfeit';
      if (players.length < 2) decide(pairing, { winner: players[0] ?? null, reason });
      else if (pairing.status === 'later') call(tournament, pairing);
    }
    if (!pairing.reason) for (const seed of seedsOf(pairing)) engaged.add(seed);
  }
}

function call({ overTheBoard, pausedAt, pairings }: StoredTournament, pairing: StoredPairing): void {
  if (!overTheBoard) Object.assign(pairing, { status: 'due', dueAt: new Date(), nextMatchId: newMatchId() });
  else if (!pausedAt) Object.assign(pairing, { status: 'playing', board: freeBoard(pairings) });
}

function freeBoard(pairings: readonly StoredPairing[]): number {
  const taken = new Set(pairings.flatMap(({ status, board }) => (status === 'playing' ? board : [])));
  let board = 1;
  while (taken.has(board)) board++;
  return board;
}

export function isPlayedOut({ pairings }: StoredTournament): boolean {
  return pairings.every(({ reason }) => reason);
}
