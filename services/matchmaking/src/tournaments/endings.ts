import { type ArchivedFacts, internal, Problem } from '@ludoteca/protocol';
import { callService, type Kit } from '@ludoteca/service-kit';
import type { MatchEnding } from './results';

/** Ten moves each in chess. A draw in fewer scores nothing in an arena. */
const SHORT_MATCH_ENTRIES = 20;

export function endingOf({ outcome, spoiltBy, endedAt, entries, voided }: ArchivedFacts): MatchEnding {
  const isShort = entries !== undefined && entries < SHORT_MATCH_ENTRIES;
  if (outcome && !voided) return { type: 'played', ranks: outcome.ranks, isShort, endedAt };
  return outcome || spoiltBy === undefined ? { type: 'void', endedAt } : { type: 'spoilt', seat: spoiltBy, endedAt };
}

/** For an ending whose job never came. A match that the archive does not have was lost with its Redis. */
export async function missedEndingOf(kit: Kit, matchId: string): Promise<MatchEnding> {
  try {
    return endingOf(await callService(kit.config, internal.archivedFacts, { id: matchId }));
  } catch (error) {
    if (error instanceof Problem && error.status === 404) return { type: 'void', endedAt: Date.now() };
    throw error;
  }
}
