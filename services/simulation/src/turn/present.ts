import type { Entry, Refusal, TurnMatch } from '@ludoteca/engine';
import type { Change, Situation } from '../hosting/play';

/** A turn match as of its last stored entry: what its bots and drafts go by. */
export interface Present {
  readonly match: TurnMatch;
  readonly situation: Situation;
  parseAction(action: unknown): { action: unknown } | Refusal;
  prepare(entry: Entry): Change | Refusal;
}
