import { Problem, type Reading } from '@ludoteca/protocol';
import type { Kit } from '@ludoteca/service-kit';
import { openThreads } from '@ludoteca/service-kit/threads';
import type { Roster, RosterLimits } from './read-roster';
import type { Upload, Verdict } from './worker';

const WORKER = { source: new URL('worker.ts', import.meta.url), bundle: 'roster-worker' };

/** Reads class lists in a thread, so that a large workbook holds up nobody and the reader's memory comes back. */
export function openReader(kit: Kit, limits: RosterLimits): (bytes: Buffer, reading: Reading) => Promise<Roster> {
  const thread = openThreads<Upload, Verdict>(kit, WORKER);
  return async (bytes, reading) => {
    const verdict = await thread.run({ bytes, limits, reading });
    if ('roster' in verdict) return verdict.roster;
    const { status, code, detail, values } = verdict.refusal;
    throw new Problem(status, code, detail, { values });
  };
}
