import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import ticTacToe from '../../template/rules';
import { advanceTurnMatch, createHeader, defineGame, eventsFor, seedFrom, startTurnMatch, withPolicy, z } from '..';
import { simpleConformance } from '../conformance';
import { completeMessages } from '../defaults';

const person = (seat) => ({ type: 'user', userId: `user-${seat}` });
const header = (game, seats = [person(0), person(1)]) => createHeader(game, { seats, seed: seedFrom(1) });
const start = (game, seats) => startTurnMatch(game, header(game, seats));
const act = (match, seat, action, at = 0) => advanceTurnMatch(match, { type: 'action', seat, action, at, wall: at });
const timeOut = (match, at) => advanceTurnMatch(match, { type: 'timeout', at, wall: at });
const changed = (changes) => defineGame({ ...ticTacToe.definition, ...changes });
const faultsOf = (game) =>
  simpleConformance(game).flatMap(({ run }) => {
    try {
      run();
      return [];
    } catch (error) {
      return [error.message];
    }
  });

test('tic-tac-toe takes at most 40 lines, and conforms', () => {
  const source = readFileSync(new URL('../../template/rules.ts', import.meta.url), 'utf8');
  expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(40);
  expect(faultsOf(ticTacToe)).toEqual([]);
});

test('seats take turns, and the rules may refuse in their own words', () => {
  const match = act(start(ticTacToe), 0, { cell: 4 });
  expect(act(match, 0, { cell: 0 })).toMatchObject({ refused: 'not-your-turn' });
  expect(act(match, 1, { cell: 4 })).toMatchObject({ refused: 'taken' });
  expect([0, 1, null].map((viewer) => match.rules.view(match.state, viewer).legalActions.length)).toEqual([0, 8, 0]);
  const won = [0, 3, 1, 5].reduce((now, cell, at) => act(now, (at + 1) % 2, { cell }), match);
  expect(won.standing.outcome).toEqual({ reason: 'line', ranks: [1, 2] });
});

test.each([
  ['accept', (state) => state],
  ['choke on', () => JSON.parse('')],
])('an action that is not listed is refused, though the rules would %s it', (_, apply) => {
  const game = changed({ legalActions: () => [{ cell: 0 }], apply });
  expect(act(start(game), 0, { cell: 1 })).toMatchObject({ refused: 'illegal-action' });
});

describe('the clock', () => {
  const begun = (game, seats) => act(start(game, seats), 0, { cell: 4 }, 1000);

  test('loses a duel, but not one that never began', () => {
    expect(timeOut(begun(ticTacToe), 90_999)).toMatchObject({ refused: 'too-early' });
    expect(timeOut(begun(ticTacToe), 91_000).standing.outcome).toEqual({ reason: 'time', ranks: [1, 2] });
    expect(timeOut(start(ticTacToe), 90_000).standing).toMatchObject({ status: 'aborted', abortReason: 'no-show' });
  });

  test('plays for the late seat among three, or when there is a default action', () => {
    const three = timeOut(begun(changed({ seats: 3 }), [0, 1, 2].map(person)), 91_000);
    expect(three.state).toMatchObject({ turn: 2, deadline: 181_000, game: { cells: { 0: 1 } } });
    expect(timeOut(begun(changed({ defaultAction: () => ({ cell: 8 }) })), 91_000).state.game.cells[8]).toBe(1);
  });

  test('is off against a bot, on one device and over days', () => {
    expect(start(ticTacToe, [person(0), { type: 'bot', bot: 'casual' }]).state.deadline).toBeNull();
    expect(start(ticTacToe, [person(0), person(0)]).state.deadline).toBeNull();
    expect(withPolicy(ticTacToe, header(ticTacToe), 3).options).toEqual({ turnSeconds: null });
  });
});

test('a match keeps the rules that it began with', () => {
  const game = changed({ outcome: () => ({ winner: 1 }), replaces: ticTacToe });
  expect(startTurnMatch(game, header(ticTacToe)).standing.status).toBe('active');
  expect(start(game).standing.outcome).toEqual({ reason: 'won', ranks: [2, 1] });
});

describe('secrets', () => {
  const dealt = {
    id: 'high-card',
    action: z.object({ bet: z.boolean() }),
    setUp: ({ random }) => ({ cards: [random.int(9), random.int(9)], bets: [] }),
    legalActions: () => [{ bet: true }, { bet: false }],
    apply: ({ cards, bets }, { bet }) => ({ cards, bets: [...bets, bet] }),
    outcome: ({ cards, bets }) => (bets.length < 2 ? null : { scores: cards }),
  };
  const view = ({ cards, bets }, viewer) => ({ card: cards[viewer] ?? null, bets });
  const guess = ({ card, bets }, viewer, random) => ({
    cards: [0, 1].map((seat) => (seat === viewer ? card : random.int(9))),
    bets,
  });

  test('a game with chance must write its view, or say that it hides nothing', () => {
    expect(faultsOf(defineGame(dealt))).toEqual([expect.stringContaining('write "view" and "guess"')]);
    expect(faultsOf(defineGame({ ...dealt, secrets: false }))).toEqual([]);
    expect(faultsOf(defineGame({ ...dealt, view, guess }))).toEqual([]);
    expect(() => defineGame({ ...dealt, view })).toThrow('needs both "view" and "guess"');
  });

  test('the suite catches a view that leaks', () => {
    const leaky = (state, viewer) => ({ ...view(state, viewer), total: state.cards[0] + state.cards[1] });
    expect(faultsOf(defineGame({ ...dealt, view: leaky, guess }))).toEqual([expect.stringContaining('shows a secret')]);
  });

  test('others are not told what a seat did', () => {
    const match = act(start(defineGame({ ...dealt, view, guess })), 0, { bet: true });
    expect([0, 1, null].map((viewer) => eventsFor(match, viewer)[0].action)).toEqual([{ bet: true }, null, null]);
  });
});

test.each([
  ['leaves a field out', z.object({}), 'leaves out'],
  ['has a wrong type', z.object({ cells: z.array(z.int()) }), 'does not fit'],
])('the suite catches a view schema that %s', (_, viewSchema, fault) => {
  expect(faultsOf(changed({ viewSchema }))).toEqual([expect.stringContaining(fault)]);
});

test('one language is enough, and the kit’s own words are translated', () => {
  const { en, es, ca } = completeMessages(ticTacToe, { es: { outcomes: { line: 'Tres en raya.' } } });
  expect(es.outcomes).toMatchObject({ line: 'Tres en raya.', drawn: 'No ha ganado nadie.' });
  expect(ca).toMatchObject({ rules: en.rules, about: en.description, bots: { master: 'Mestre' } });
  const catalan = completeMessages(changed({ messages: { ca: { tagline: 'Tres en ratlla' } } }), {});
  expect(catalan.en).toMatchObject({ name: 'My game', tagline: 'Tres en ratlla', bots: { master: 'Master' } });
});
