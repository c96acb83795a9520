import { type Game, type MatchLog, replayTurnMatch } from '@ludoteca/engine';
import { internal, Problem } from '@ludoteca/protocol';
import { callService } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import type { Ending } from './progress';

/** From the archive, which outlasts any job or restart. A match that it does not have was lost with its Redis. */
export async function endingOf({ kit, games }: Lobby, matchId: string): Promise<Ending> {
  const archived = await callService(kit.config, internal.archivedMatch, { id: matchId }).catch((error: unknown) => {
    if (error instanceof Problem && error.status === 404) return null;
    throw error;
  });
  if (!archived) return { type: 'void' };
  const { log, outcome } = archived;
  if (outcome)
    return outcome.ranks[0] === outcome.ranks[1] ? { type: 'drawn' } : { type: 'won', seat: outcome.ranks.indexOf(1) };
  const seat = spoilerOf(games.get(log.header.game), log);
  return seat === undefined ? { type: 'void' } : { type: 'spoilt', seat };
}

/** The seat that aborted a match, stayed away from it, or never made its first move. */
function spoilerOf(game: Game, log: MatchLog): number | undefined {
  const last = log.entries.at(-1);
  if (last?.type === 'abort' && (last.seat !== undefined || last.reason !== 'no-show')) return last.seat;
  if (!last || game.kind !== 'turn') return undefined;
  const { rules, state } = replayTurnMatch(game, log);
  const waitedFor = rules.toAct(state);
  return waitedFor.length === 1 ? waitedFor[0] : undefined;
}
