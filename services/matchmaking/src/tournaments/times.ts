import type { Config } from '../config';
import { isTimed } from './formats';
import { idleSeeds } from './formats/arena';
import type { StoredTournament } from './tournament';

/** A player's coming back, by a request or from another match, is no event. */
const AWAIT_PLAYERS_MS = 1000;

const REMINDER_MS = 10 * 60_000;

/** When the entrants are told that it is about to start. */
export function reminderTime(startsAt: Date): number {
  return startsAt.getTime() - REMINDER_MS;
}

/** From a pairing's becoming due until its match opens. In an arena the players rest before they are paired. */
export function breakMs(config: Config, tournament: StoredTournament): number {
  return isTimed(tournament) ? 0 : config.LUDOTECA_TOURNAMENT_BREAK_SECONDS * 1000;
}

/** When a player who is away forfeits a pairing that became due at `dueAt`. */
export function forfeitTime(config: Config, dueAt: Date): number {
  return (
    dueAt.getTime() + (config.LUDOTECA_TOURNAMENT_BREAK_SECONDS + config.LUDOTECA_TOURNAMENT_NO_SHOW_SECONDS) * 1000
  );
}

/** When a tournament next needs the director, if no event comes first. `isFresh`: it has only just changed. */
export function nextLookAt(config: Config, tournament: StoredTournament, isFresh: boolean): number | null {
  const { status, startsAt, endsAt, pausedAt, pairings } = tournament;
  if (status === 'sign-up' && startsAt)
    return reminderTime(startsAt) > Date.now() ? reminderTime(startsAt) : startsAt.getTime();
  if (status !== 'running' || pausedAt) return null;
  const now = Date.now();
  const soon = now + AWAIT_PLAYERS_MS;
  const times = pairings
    .filter((pairing) => pairing.status === 'due')
    .map(({ dueAt }) => (dueAt ? dueAt.getTime() + breakMs(config, tournament) : soon))
    .map((opensAt) => (opensAt > now || isFresh ? opensAt : soon));
  if (endsAt) times.push(endsAt.getTime());
  if (isTimed(tournament) && idleSeeds(tournament).length >= 2) times.push(soon);
  return times.length > 0 ? Math.min(...times) : null;
}
