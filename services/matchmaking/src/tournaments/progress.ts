import { formatOf, isTimed } from './formats';
import type { Hall } from './formats/format';
import { winnerSeedsOf } from './standings';
import { decide, type Ending, type StoredTournament } from './tournament';

export const MINUTE_MS = 60_000;

export function hasEnoughPlayers(tournament: StoredTournament): boolean {
  return isTimed(tournament) || tournament.entrants.length >= 2;
}

/** Seeds the players by rating. `moveOn` then pairs them. */
export function begin(tournament: StoredTournament): void {
  const { entrants, settings } = tournament;
  for (const [index, entrant] of entrants.toSorted((a, b) => b.skill - a.skill).entries()) entrant.seed = index + 1;
  tournament.status = 'running';
  tournament.startsAt = new Date();
  if (settings.minutes) tournament.endsAt = new Date(Date.now() + settings.minutes * MINUTE_MS);
}

/** Draws every conclusion from what has changed. */
export async function moveOn(tournament: StoredTournament, hall: Hall): Promise<void> {
  if (tournament.status === 'running' || tournament.status === 'finished') {
    const ending = await formatOf(tournament).pair(tournament, hall);
    if (tournament.status === 'running' && ending) finish(tournament, ending);
    if (tournament.status === 'running' && !isTimed(tournament)) tournament.endsAt = null;
  }
  if (tournament.status === 'finished') cutShort(tournament);
  tournament.winnerSeeds = winnerSeedsOf(tournament);
}

export function finish(tournament: StoredTournament, ending: Ending): void {
  setPaused(tournament, false);
  const endsAt = new Date(Math.min(Date.now(), tournament.endsAt?.getTime() ?? Number.POSITIVE_INFINITY));
  Object.assign(tournament, { status: 'finished', ending, endsAt } satisfies Partial<StoredTournament>);
  cutShort(tournament);
}

/** After a correction there may be more to play. If there is not, `moveOn` finishes it again. */
export function resumeIfPlayedOut(tournament: StoredTournament): void {
  if (tournament.ending === 'played-out') Object.assign(tournament, { status: 'running', ending: null });
}

/** An arena gets back the time for which it stood still, and a due pairing starts its wait again. */
export function setPaused(tournament: StoredTournament, isPaused: boolean): void {
  const { pausedAt, endsAt } = tournament;
  if (!isPaused && pausedAt && endsAt) tournament.endsAt = new Date(endsAt.getTime() + Date.now() - pausedAt.getTime());
  if (!isPaused && pausedAt) for (const pairing of tournament.pairings) pairing.dueAt &&= new Date();
  tournament.pausedAt = isPaused ? (pausedAt ?? new Date()) : null;
}

function cutShort({ pairings }: StoredTournament): void {
  for (const pairing of pairings) if (!pairing.reason) decide(pairing, { winner: null, reason: 'unfinished' });
}
