import { expect, test } from 'vitest';
import { withoutGaps } from './history';

test('a quarter of an hour between two samples is filled with two empty ones', () => {
  const samples = ['00', '05', '20'].map((minute) => ({ at: `2026-01-01T10:${minute}:00.000Z`, online: 3 }));
  const filled = withoutGaps(samples).map(({ at, online }) => `${at.slice(14, 16)}=${online}`);
  expect(filled).toEqual(['00=3', '05=3', '10=0', '15=0', '20=3']);
});
