import { type ArchivedFacts, internal, Problem } from '@ludoteca/protocol';
import { callService, type Kit } from '@ludoteca/service-kit';
import type { Ending } from './progress';

export function endingOf({ outcome, spoiltBy }: ArchivedFacts): Ending {
  if (!outcome) return spoiltBy === undefined ? { type: 'void' } : { type: 'spoilt', seat: spoiltBy };
  return outcome.ranks[0] === outcome.ranks[1] ? { type: 'drawn' } : { type: 'won', seat: outcome.ranks.indexOf(1) };
}

/** For a match whose settling was not heard. One that the archive does not have was lost with its Redis. */
export async function missedEndingOf(kit: Kit, matchId: string): Promise<Ending> {
  try {
    return endingOf(await callService(kit.config, internal.archivedFacts, { id: matchId }));
  } catch (error) {
    if (error instanceof Problem && error.status === 404) return { type: 'void' };
    throw error;
  }
}
