import { Problem, type Reading } from '@ludoteca/protocol';
import { giveWay } from '@ludoteca/service-kit/give-way';
import { type Roster, type RosterLimits, readRoster } from './read-roster';

/** People's moves come first. */
const NICENESS = 5;

giveWay(NICENESS);

export interface Upload {
  bytes: Uint8Array;
  limits: RosterLimits;
  reading: Reading;
}

/** An error that is thrown between threads keeps only its message. */
export type Verdict = { roster: Roster } | { refusal: Pick<Problem, 'status' | 'code' | 'detail' | 'values'> };

export default async function read({ bytes, limits, reading }: Upload): Promise<Verdict> {
  try {
    return { roster: await readRoster(Buffer.from(bytes), limits, reading) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { refusal: { ...error } };
  }
}
