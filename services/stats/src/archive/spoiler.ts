import type { Catalog } from '@ludoteca/catalog';
import { type MatchLog, replayTurnMatch, type Seat } from '@ludoteca/engine';

/** Of an aborted match, the seat that aborted it, stayed away from it, or never made its first move. */
export function spoilerOf(catalog: Catalog, log: MatchLog): Seat | undefined {
  const last = log.entries.at(-1);
  if (last?.type === 'abort' && (last.seat !== undefined || last.reason !== 'no-show')) return last.seat;
  const game = catalog.get(log.header.game, log.header.rulesVersion)?.game;
  if (!last || game?.kind !== 'turn') return undefined;
  const { rules, state } = replayTurnMatch(game, log);
  const waitedFor = rules.toAct(state);
  return waitedFor.length === 1 ? waitedFor[0] : undefined;
}
