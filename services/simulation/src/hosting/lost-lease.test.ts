import { expect, test } from 'vitest';
import { HostedMatch } from './hosted-match';
import { moving } from './problems';

test('a match whose append fails is closed, even one that its node is still loading and cannot close', async () => {
  const standing = { status: 'active', seq: 0 };
  const loaded = {
    log: { header: { seats: [] }, entries: [] },
    play: { standing, prepare: () => ({ standing: { status: 'aborted', seq: 1 } }) },
    clock: { now: () => 0, holdMs: () => 0 },
    lease: { append: () => Promise.reject(moving()) },
  };
  const match = new HostedMatch({ config: { LUDOTECA_MAX_LOG_ENTRIES: 10 } }, loaded, () => {});
  expect(match.isLive).toBe(true);
  await match.record(() => ({ type: 'abort', reason: 'no-show' }));
  expect(match.isLive).toBe(false);
});
