import { randomUUID } from 'node:crypto';
import type { Errand, Transaction } from '@ludoteca/db';
import { type Channel, fromNow, type Kit } from '@ludoteca/service-kit';

export type ErrandKind = 'push' | 'digest' | 'reset' | 'confirmation' | 'webhook';

export interface NewErrand {
  kind: ErrandKind;
  userId?: string;
  refs?: string[];
  afterMs?: number;
}

/** It resolves when nothing is left to do, or with a time before which it cannot be done. It throws to be tried again. */
export type Runner = (errand: Errand) => Promise<Date | undefined>;

/** Every copy hears of new errands, so that they are run whichever lives. */
export const ERRANDS_ADDED: Channel<{ kind: ErrandKind }> = { name: 'errands-added' };

/** After each failure in turn. Together they come to about a day. */
export const RETRY_SECONDS = [5, 30, 120, 600, 1800, 3600, 3 * 3600, 6 * 3600, 12 * 3600];

/** The other end did not take it. Its message is a status or a code, and never quotes an address. */
export class Undelivered extends Error {}

export function isLastAttempt({ failures }: Errand): boolean {
  return failures >= RETRY_SECONDS.length;
}

/** Call `wakeCouriers` once the transaction has committed. */
export async function addErrands(tx: Transaction, errands: readonly NewErrand[]): Promise<void> {
  if (errands.length === 0) return;
  const data = errands.map(({ afterMs = 0, ...errand }) => ({ ...errand, id: randomUUID(), dueAt: fromNow(afterMs) }));
  await tx.errand.createMany({ data });
}

export function wakeCouriers({ life, broadcasts }: Kit, kinds: readonly ErrandKind[]): void {
  for (const kind of new Set(kinds)) life.detach('wake a courier', broadcasts.publish(ERRANDS_ADDED, { kind }));
}
