import type { TournamentFormat } from '@ludoteca/protocol';
import { arena } from './arena';
import type { Format } from './format';
import { knockout } from './knockout';
import { roundRobin } from './round-robin';
import { swiss } from './swiss';

const FORMATS: Record<TournamentFormat, Format> = { knockout, 'round-robin': roundRobin, swiss, arena };

export function formatOf({ format }: { format: TournamentFormat }): Format {
  return FORMATS[format];
}

/** Whether it runs for a set time, and so waits for nobody. */
export function isTimed(tournament: { format: TournamentFormat }): boolean {
  return formatOf(tournament).length === 'minutes';
}
