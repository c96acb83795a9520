import { type EnteredResult, Problem } from '@ludoteca/protocol';
import { notFound } from '@ludoteca/service-kit';
import { formatOf, isTimed } from './formats';
import { isBuiltOn } from './formats/bracket';
import { latestRound } from './formats/swiss';
import { MINUTE_MS, resumeIfPlayedOut } from './progress';
import { verdictOf } from './results';
import {
  decide,
  hasBegun,
  isOver,
  NOBODY,
  reopen,
  type StoredPairing,
  type StoredTournament,
  type Verdict,
} from './tournament';

export function pairingAt(tournament: StoredTournament, number: string): StoredPairing {
  const pairing = tournament.pairings.find((one) => String(one.number) === number);
  if (!pairing) throw notFound('pairing');
  if (tournament.status === 'cancelled') throw tournamentOver();
  if (pairing.seeds.includes(NOBODY)) throw new Problem(409, 'no-opponent', 'This pairing does not have two players.');
  return pairing;
}

/** A match of the pairing that is still being played goes on, and does not count. */
export function setResult(tournament: StoredTournament, pairing: StoredPairing, entered: EnteredResult): void {
  if (entered.seeds && entered.seeds.join() !== pairing.seeds.join())
    throw new Problem(409, 'pairing-changed', 'This pairing has other players now. Look at it again.');
  const verdict = verdictFrom(pairing, entered);
  if (formatOf(tournament).eliminates) {
    if (verdict.reason === 'drawn') throw badResult('A knockout pairing needs a winner.');
    const advanced = tournament.pairings.filter(
      (later) => later.number > pairing.number && [pairing.bracket, 'final'].includes(later.bracket),
    );
    const isRestored = pairing.reason === 'void' && advanced.some(({ seeds }) => seeds.includes(verdict.winner ?? -1));
    if (verdict.winner !== pairing.winner && !isRestored) ensureNotBuiltOn(tournament, pairing);
  }
  decide(pairing, { ...verdict, byOrganiser: true });
  resumeIfPlayedOut(tournament);
}

function verdictFrom(pairing: StoredPairing, { winner, forfeit, ranks }: EnteredResult): Verdict {
  const { seeds } = pairing;
  if (ranks) {
    if (ranks.length !== seeds.length || winner !== undefined || forfeit)
      throw badResult(`Give ${seeds.length} ranks, and neither a winner nor a forfeit beside them.`);
    return verdictOf(pairing, ranks);
  }
  if (winner === undefined || (winner !== null && !seeds.includes(winner)))
    throw badResult(`The winner must be one of the seeds ${seeds.join(', ')}, or null.`);
  if (forfeit) return { winner, reason: 'forfeit' };
  return verdictOf(
    pairing,
    seeds.map((seed) => (seed === winner ? 1 : 2)),
  );
}

/** Its matches stay in the archive, but no longer belong to it. */
export function replayPairing(tournament: StoredTournament, pairing: StoredPairing): void {
  resumeIfPlayedOut(tournament);
  if (isOver(tournament)) throw tournamentOver();
  if (isTimed(tournament)) throw notInFormat('An arena pairs its players anew. Set the result instead.');
  if (!pairing.reason) throw new Problem(409, 'no-result', 'This pairing has no result to take back.');
  if (formatOf(tournament).eliminates) ensureNotBuiltOn(tournament, pairing);
  reopen(pairing);
  Object.assign(pairing, { matchIds: [], outcomes: [] } satisfies Partial<StoredPairing>);
}

/** Drops the latest round, which `moveOn` then pairs again. */
export function unpairRound(tournament: StoredTournament): void {
  ensureRunning(tournament);
  if (formatOf(tournament).length !== 'rounds') throw notInFormat('Only a Swiss round can be paired again.');
  const latest = latestRound(tournament);
  if (tournament.pairings.some((pairing) => pairing.round === latest && hasBegun(pairing)))
    throw new Problem(409, 'round-begun', 'Some of this round has been played.');
  tournament.pairings = tournament.pairings.filter(({ round }) => round !== latest);
}

export function setLength(tournament: StoredTournament, lengths: { minutes?: number; rounds?: number }): void {
  if (isOver(tournament)) throw tournamentOver();
  const { length: unit } = formatOf(tournament);
  const length = unit && lengths[unit];
  if (!unit || !length) throw notInFormat('An arena has minutes, a Swiss has rounds, and the others have no length.');
  const { endsAt, pausedAt, settings } = tournament;
  if (endsAt) tournament.endsAt = new Date(endsAt.getTime() + (length - (settings.minutes ?? 0)) * MINUTE_MS);
  const hasPassed = tournament.endsAt
    ? tournament.endsAt <= (pausedAt ?? new Date())
    : length < latestRound(tournament);
  if (hasPassed) throw new Problem(409, 'length-passed', 'It has already gone further than that. Finish it instead.');
  tournament.settings = { ...settings, [unit]: length };
}

export function ensureRunning(tournament: StoredTournament): void {
  if (isOver(tournament)) throw tournamentOver();
  if (tournament.status !== 'running') throw new Problem(409, 'not-started', 'This tournament has not started.');
}

export function tournamentOver(): Problem {
  return new Problem(409, 'tournament-over', 'This tournament has ended.');
}

export function notInFormat(detail: string): Problem {
  return new Problem(422, 'not-in-format', detail);
}

function ensureNotBuiltOn(tournament: StoredTournament, pairing: StoredPairing): void {
  if (isBuiltOn(tournament, pairing))
    throw new Problem(409, 'result-built-on', 'A later pairing rests on this result. Take back its result first.');
}

function badResult(detail: string): Problem {
  return new Problem(422, 'bad-result', detail);
}
