import { eventsFor, seatsOf, turnMatchSteps } from '@ludoteca/engine';
import { isMatchId } from '@ludoteca/match-store';
import { limitRate } from '@ludoteca/service-kit';
import type { Simulation } from '../simulation';

const MOST_EVENTS = 100;
/** Each one replays a log. */
const RECAPS_PER_MINUTE = 60;

/** What a player has missed. There is nothing to tell a spectator, or of a match that has ended. */
export async function recapOf({ kit, games }: Simulation, matchId: string, userId: string): Promise<unknown[]> {
  await limitRate(kit.redis, userId, { max: RECAPS_PER_MINUTE, perSeconds: 60, of: 'recaps' });
  const log = isMatchId(matchId) ? await kit.matches.log(matchId) : null;
  const game = log && games.get(log.header.game, log.header.rulesVersion)?.game;
  const [seat] = log ? seatsOf(log.header, userId) : [];
  if (!log || game?.kind !== 'turn' || seat === undefined) return [];
  const seen = log.entries.findLastIndex((entry) => entry.type === 'action' && entry.seat === seat) + 1;
  const events: unknown[] = [];
  for (const match of turnMatchSteps(game, log)) {
    if (match.standing.status !== 'active') return [];
    if (match.standing.seq > seen) events.push(...eventsFor(match, seat));
  }
  return events.slice(-MOST_EVENTS);
}
