import { seatsToAct } from '@ludoteca/engine';
import { describe, expect, test } from 'vitest';
import { TestTable } from './test-table';

const [offer, accept, decline] = ['offer', 'accept', 'decline'].map((type) => (kind) => ({ type, offer: kind }));
const opened = (header = {}) => new TestTable({ clock: { initial: 60 } }, header).play('e4 e5');
const againstBot = {
  seats: [
    { type: 'user', userId: 'player' },
    { type: 'bot', bot: 'club' },
  ],
};

describe('a draw offer', () => {
  test("outlasts its maker's move, and only the opponent can accept it", () => {
    const table = opened();
    table.act(0, offer('draw'));
    expect(table.act(0, accept('draw'))).toBe('no-offer');
    expect(table.act(1, accept('takeback'))).toBe('no-offer');
    table.play('Nf3').act(1, accept('draw'));
    expect(table.match.standing.outcome).toEqual({ reason: 'agreement', ranks: [1, 1] });
  });

  test('lapses when the opponent moves', () => {
    const table = opened();
    table.act(1, offer('draw'));
    expect(table.play('Nf3').act(0, accept('draw'))).toBe('no-offer');
  });

  test('that crosses another is an agreement', () => {
    const table = opened();
    table.act(0, offer('draw'));
    table.act(1, offer('draw'));
    expect(table.state.end.reason).toBe('agreement');
  });

  test('cannot be repeated until play has gone on', () => {
    const table = opened();
    table.act(0, offer('draw'));
    table.act(1, decline('draw'));
    expect(table.act(0, offer('draw'))).toBe('offer-repeated');
    expect(table.play('Nf3 Nc6').act(0, offer('draw'))).toBeUndefined();
  });

  test('is put to a bot even out of its turn', () => {
    const table = opened(againstBot);
    table.act(0, offer('draw'));
    expect(seatsToAct(table.match)).toEqual([0, 1]);
    expect(table.match.rules.defaultAction(table.state, 1)).toEqual(decline('draw'));
  });
});

describe('a takeback', () => {
  test.each([
    ['the move', 'Nf3'],
    ['the move and its reply', 'Nf3 Nc6'],
  ])('undoes %s, clocks included', (_, line) => {
    const table = opened();
    const before = table.view();
    table.play(line, { thinkMs: 4000 }).act(0, offer('takeback'));
    table.act(1, accept('takeback'));
    expect(table.view()).toEqual({ ...before, clock: { ...before.clock, since: table.now } });
  });

  test('needs a move to take back', () => {
    expect(new TestTable().play('e4').act(1, offer('takeback'))).toBe('nothing-to-take-back');
  });

  test('against a bot is an undo, which charges no time', () => {
    const table = opened(againstBot).play('Nf3 Nc6', { thinkMs: 4000 });
    table.append({ type: 'undo', seat: 0 });
    expect(table.view()).toMatchObject({
      moves: ['e2e4', 'e7e5'],
      clock: { remainingMs: [60_000, 60_000], since: 8000 },
    });
  });
});

test('time can be given, but a rated match has no gifts or takebacks', () => {
  const [casual, rated] = [opened(), opened({ rated: true })];
  casual.act(0, { type: 'give-time' });
  expect(casual.view().clock.remainingMs).toEqual([60_000, 75_000]);
  expect([rated.act(0, { type: 'give-time' }), rated.act(1, offer('takeback'))]).toEqual(['no-gift', 'rated']);
  expect(rated.view(0).can).toEqual({ draw: true, takeback: false, giveTime: false });
});
