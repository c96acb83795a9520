import { checkSetup, isUnderWay } from '@ludoteca/engine';
import { describe, expect, test } from 'vitest';
import rummi from '.';
import { rummiRules as rules } from './rules';
import { scoreRound } from './scoring';
import { advance, attempt, sets, startMatch, tiles } from './testing';

const ME = { type: 'user', userId: 'me' };
const BOT = { type: 'bot', bot: 'steady' };

const withRound = (match, round) => ({
  ...match,
  state: { ...match.state, round: { ...match.state.round, ...round } },
});
const position = (racks, round = {}, options = {}) => {
  const seats = sets(racks).map((_, seat) => seat);
  const fixed = { order: seats, racks: sets(racks), opened: seats.map(() => true), pool: tiles('g1 g2 g3 g4') };
  return withRound(startMatch(seats.length, { options }), { ...fixed, ...round });
};
const act = (match, action, at) => advance(match, { type: 'action', seat: rules.toAct(match.state)[0], action }, at);
const DRAW = { type: 'draw' };

test('each player takes 14 tiles, and any seat may be drawn to start', () => {
  const matches = [...'0123456789abcdef'].map((digit) => startMatch(3, { seed: digit.repeat(64) }));
  expect(matches[0].state.round.racks.map((rack) => rack.length)).toEqual([14, 14, 14]);
  expect(new Set(matches.flatMap(({ state }) => rules.toAct(state)))).toEqual(new Set([0, 1, 2]));
});

test('a player cannot act out of turn', () => {
  expect(attempt(position('r1 | r2'), { type: 'action', seat: 1, action: DRAW }).refused).toBe('not-your-turn');
});

describe('giving up a turn restores the table, and costs', () => {
  const match = position('r7 k1 | b9', { table: sets('r4 r5 r6') });
  const timeOut = (table) => {
    const note = table && rules.drafts.note(match.state, 0, { table: sets(table), laid: [], held: [] });
    return advance(match, { type: 'timeout', note }, 60_000);
  };

  test.each([
    ['one tile for a plain draw', () => act(match, DRAW), 'g1'],
    ['one for a draw with a valid table', () => act(match, { ...DRAW, table: sets('r4 r5 r6 r7') }), 'g1'],
    ['three for a draw with an invalid table', () => act(match, { ...DRAW, table: sets('r4 r5 r6 k1') }), 'g1 g2 g3'],
    ['one for a timeout with no draft', () => timeOut(), 'g1'],
    ['one for a timeout with a valid table', () => timeOut('r4 r5 r6 r7'), 'g1'],
    ['three for a timeout with an invalid table', () => timeOut('r4 r5 | r6'), 'g1 g2 g3'],
  ])('%s', (_, giveUp, drawn) => {
    const { state } = giveUp();
    expect(state.round).toMatchObject({ table: sets('r4 r5 r6'), racks: [tiles(`r7 k1 ${drawn}`), tiles('b9')] });
    expect(rules.toAct(state)).toEqual([1]);
  });
});

describe('scores', () => {
  test('the others lose their racks to whoever goes out, a joker counting 30', () => {
    const { standing, state } = act(position('r1 r2 r3 | k5 J | b9'), { type: 'play', table: sets('r1 r2 r3') });
    expect(state.results[0].scores).toEqual([44, -35, -9]);
    expect(standing.outcome).toEqual({ reason: 'went-out', ranks: [1, 3, 2] });
  });

  test('having to draw from an empty pool ends the round, and the differences are paid', () => {
    const lastTile = act(position('r9 | k4 | b13', { pool: tiles('g1') }), DRAW);
    expect(lastTile.standing.status).toBe('active');
    const { standing, state } = act(lastTile, DRAW);
    expect(state.results[0].scores).toEqual([-6, 15, -9]);
    expect(standing.outcome.reason).toBe('pool-empty');
  });

  test('with playOn, only a full circle of passes ends it', () => {
    let match = position('r9 | k1 k2 k3 k7', { pool: [] }, { playOn: true });
    for (const action of [DRAW, { type: 'play', table: sets('k1 k2 k3') }, DRAW]) match = act(match, action);
    expect(match.standing.status).toBe('active');
    expect(act(match, DRAW).standing.outcome.ranks).toEqual([2, 1]);
  });

  test('a tie goes to fewer tiles, then to the earlier turn', () => {
    expect(scoreRound(sets('r2 r3 | k5'), [0, 1]).winner).toBe(1);
    expect(scoreRound(sets('r5 | k5 | b5'), [2, 0, 1]).winner).toBe(2);
    expect(act(position('r5 | k5', { pool: [] }), DRAW).standing.outcome.ranks).toEqual([1, 2]);
  });
});

test('a contest has a round for each player to start, and the highest total wins', () => {
  let match = startMatch(3, { options: { format: 'contest' } });
  const starters = [];
  for (const racks of ['r1 | r5 | r9', 'r9 | r1 | r2', 'r3 | r9 | r1']) {
    while (match.state.phase === 'scores') match = act(match, { type: 'ready' });
    starters.push(...rules.toAct(match.state));
    match = act(withRound(match, { racks: sets(racks), pool: [] }), DRAW);
  }
  expect(starters.toSorted()).toEqual([0, 1, 2]);
  expect(match.standing.outcome).toEqual({ reason: 'contest-over', ranks: [1, 3, 2] });
  expect(rules.achievements(match.state, match.standing.outcome).map(({ tallies }) => tallies.points)).toEqual([
    2, -3, 1,
  ]);
});

test('on a shared device the clock waits until the next player has it', () => {
  const match = startMatch([ME, ME]);
  expect(rules.deadline(match.state)).toBeNull();
  const begun = act(match, { type: 'begin' }, 5000);
  expect(rules.deadline(begun.state)).toBe(65_000);
  expect(rules.view(act(begun, DRAW).state, 0)).toMatchObject({ phase: 'handover', deadline: null });
});

test('walking out costs the rack, and the round counts as won by whoever stayed', () => {
  const { state, standing } = advance(position('r9 J | k4'), { type: 'abandon', seat: 0 });
  expect(rules.achievements(state, standing.outcome)).toEqual([
    { points: 0, tallies: { points: -39 } },
    { points: 20, tallies: { points: 39 } },
  ]);
});

test('a scored match cannot be aborted once a rack has been seen, but practice can until its first turn ends', () => {
  const [practice, shared] = [startMatch([ME, BOT]), startMatch([ME, ME], { options: { format: 'contest' } })];
  const botContest = startMatch([ME, BOT], { options: { format: 'contest' } });
  expect([startMatch(2), botContest, shared, practice].map(isUnderWay)).toEqual([true, true, false, false]);
  expect([act(shared, { type: 'begin' }), act(practice, DRAW)].map(isUnderWay)).toEqual([true, true]);
});

describe('a prepared deal', () => {
  const prepared = { racks: [['r11', 'r12', 'r13'], ['J']] };

  test('earns nothing, and nor does practice', () => {
    const won = act(startMatch([ME, BOT], { options: { prepared } }), { type: 'play', table: sets('r11 r12 r13') });
    expect(rules.achievements(won.state, won.standing.outcome)).toEqual([{}, {}]);
    expect(rules.achievements(startMatch([ME, BOT]).state, won.standing.outcome)).toEqual([{}, {}]);
    expect(rummi.rewards).toEqual({ won: 0, drawn: 0, lost: 0 });
  });

  test('is never dealt against another person, or for a rating', () => {
    for (const match of [
      startMatch(2, { options: { prepared } }),
      startMatch([ME, BOT], { options: { prepared }, rated: true }),
    ]) {
      expect(match.state.round.racks.map((rack) => rack.length)).toEqual([14, 14]);
    }
  });

  test('must fit the box and the seats', () => {
    expect(checkSetup(rummi, { prepared }, 3).detail).toMatch(/one rack for each seat/);
    expect(checkSetup(rummi, { prepared: { racks: [['J', 'J'], ['J']] } }, 2).detail).toMatch(/J appears more than/);
  });
});

describe('a draft', () => {
  const { state } = position('r7 k1 | b9', { table: sets('r4 r5 r6') });
  const seen = (table, viewer, seat = 0) =>
    rules.drafts.view(state, seat, { table: sets(table), laid: tiles('k1 r7'), held: tiles('r7 b2') }, viewer);

  test('shows rack tiles face down to everyone but their owner', () => {
    expect(seen('r4 r5 | r6 r7 | k1', 1)).toEqual({ table: [['r4a', 'r5a'], ['r6a', '?1'], ['?0']], held: ['?1'] });
    expect(seen('r4 r5 r6 r7', 0).table).toEqual(sets('r4 r5 r6 r7'));
  });

  test("cannot tell its sender whether a tile is on another's rack or in the pool", () => {
    expect(seen('r4 r5 r6 | b9', 0)).toEqual(seen('r4 r5 r6 | g1', 0));
  });

  test('is dropped when it comes out of turn or hides a table tile', () => {
    expect(seen('r4 r5 r6', 0, 1)).toBeNull();
    expect(seen('r4 r5', 1)).toBeNull();
  });
});
