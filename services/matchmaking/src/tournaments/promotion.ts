import { newMatchId } from '@ludoteca/match-store';
import { decide, NOBODY, type StoredPairing, type StoredTournament, seeded, seedsOf } from './tournament';

/**
 * Makes due each pairing whose players are free for it, and decides those that lack a player. `seat` is called for
 * each in turn, may fill it in from earlier ones, and says whether its players are known.
 */
export function promote(tournament: StoredTournament, seat: (pairing: StoredPairing) => boolean = () => true): void {
  const withdrawn = new Set(seeded(tournament).flatMap(({ seed, withdrawn }) => (withdrawn ? seed : [])));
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

function call({ overTheBoard, pausedAt }: StoredTournament, pairing: StoredPairing): void {
  if (!overTheBoard) Object.assign(pairing, { status: 'due', dueAt: new Date(), nextMatchId: newMatchId() });
  else if (!pausedAt) pairing.status = 'playing';
}

export function isPlayedOut({ pairings }: StoredTournament): boolean {
  return pairings.every(({ reason }) => reason);
}
