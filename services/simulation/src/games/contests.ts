import { isSolitary, seatsOf } from '@ludoteca/engine';
import type { Contest } from '../bots/worker';
import type { Simulation } from '../simulation';

/** The unfinished matches of a game that a user is playing against other people. */
export async function contestsOf(
  { kit: { matches, config }, games }: Simulation,
  userId: string,
  game: string,
): Promise<Contest[]> {
  // Twice the limit, since others can still seat a user who has reached it.
  const ids = await matches.newest({ userId }, 0, 2 * config.LUDOTECA_MAX_MATCHES_PER_USER);
  const headers = await Promise.all(ids.map((id) => matches.header(id)));
  const logs = await Promise.all(
    headers.flatMap((header) => (header?.game === game && !isSolitary(header) ? matches.log(header.id) : [])),
  );
  return logs.flatMap((log) => {
    if (!log) return [];
    const source = games.get(game, log.header.rulesVersion)?.source;
    return seatsOf(log.header, userId).map((seat) => ({ game, source, log, seat }));
  });
}
