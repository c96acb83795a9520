import { isDeepStrictEqual } from 'node:util';
import { Problem } from '@ludoteca/protocol';

/** Keeps a stale page from undoing what it has not shown. Call it under the lock of what is to change. */
export function ensureAsExpected<Thing extends object>(thing: Thing, expected: Partial<Thing> = {}): void {
  const changed = Object.entries(expected).find(
    ([name, value]) => !isDeepStrictEqual(thing[name as keyof Thing], value),
  );
  if (changed) {
    throw new Problem(
      409,
      'changed-meanwhile',
      `Someone has changed \`${changed[0]}\` since you read it. Read it again.`,
    );
  }
}
