import { describe, expect, test } from 'vitest';
import { LAG_ALLOWANCE_MS, LAG_REFILL_MS, MAX_REFUND_MS } from './clock';
import { FIRST_MOVE_MS } from './rules';
import { TestTable } from './test-table';

const started = (clock = { initial: 60 }) => new TestTable({ clock }).play('e4 e5', { thinkMs: 9000 });
const timesOf = (table) => table.view().clock.remainingMs;

test('first moves are free, and each later one costs its time and gains the increment', () => {
  const table = started({ initial: 180, increment: 2 });
  expect(table.view().clock).toMatchObject({ remainingMs: [180_000, 180_000], running: 0 });
  expect(timesOf(table.play('Nf3', { thinkMs: 5000 }).play('Nc6', { thinkMs: 500 }))).toEqual([177_000, 181_500]);
});

test('the flag falls at zero', () => {
  const table = started().waitForDeadline();
  expect(table.now).toBe(18_000 + 60_000);
  expect(table.match.standing.outcome).toEqual({ reason: 'time', ranks: [2, 1] });
  expect(table.view().clock).toMatchObject({ remainingMs: [0, 60_000], running: null });
});

test('a move that comes after the flag is not played', () => {
  expect(() => started().play('Nf3', { thinkMs: 60_000 })).toThrow('out-of-time');
});

test('a match with no clock has no deadline', () => {
  const { rules, state } = new TestTable({ clock: null }).play('e4 e5').match;
  expect([rules.isTimed(state), rules.deadline(state)]).toEqual([false, null]);
});

test('a player who never moves aborts the match, and does not lose it', () => {
  const table = new TestTable({ clock: { initial: 60 } }, { rated: true })
    .play('e4', { thinkMs: 1000 })
    .waitForDeadline();
  expect(table.now).toBe(1000 + FIRST_MOVE_MS);
  expect(table.match.standing.status).toBe('aborted');
  expect(table.match.standing.outcome).toBeUndefined();
});

describe('lag', () => {
  test('is refunded both ways, so a slow connection pays only for thinking', () => {
    const table = started()
      .play('Nf3', { thinkMs: 1000 + 2 * 150, lag: 150 })
      .play('Nc6', { thinkMs: 1000 });
    expect(timesOf(table)).toEqual([59_000, 59_000]);
  });

  test('never adds time', () => {
    expect(timesOf(started().play('Nf3', { thinkMs: 100, lag: 400 }))[0]).toBe(60_000);
  });

  test('holds the flag for a move that was made in time', () => {
    const table = started().play('Nf3 Nc6', { thinkMs: 300, lag: 150 });
    expect(table.match.rules.deadline(table.state)).toBe(table.now + 60_300);
    expect(timesOf(table.play('Bb5', { thinkMs: 60_200, lag: 150 }))[0]).toBe(100);
  });

  test('that is faked gains a bounded amount', () => {
    const faked = { thinkMs: 2000, lag: 60_000 };
    const table = started().play('a3 a6', faked);
    expect(timesOf(table)[0]).toBe(58_000 + MAX_REFUND_MS);
    table.play('b3 b6 c3 c6 d3 d6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 h4 h5', faked);
    expect(timesOf(table)[0]).toBe(40_000 + LAG_ALLOWANCE_MS + 9 * LAG_REFILL_MS);
  });
});
