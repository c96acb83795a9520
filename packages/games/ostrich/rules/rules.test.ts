import {
  advanceTurnMatch,
  createHeader,
  eventsFor,
  fastRandom,
  replayTurnMatch,
  seedFrom,
  startTurnMatch,
} from '@ludoteca/engine';
import { describe, expect, test } from 'vitest';
import ostrich from '.';
import { moveTo } from './race';
import { ostrichRules as rules } from './rules';

const user = (userId) => ({ type: 'user', userId });
const headerOf = (seats, options = {}) => createHeader(ostrich, { seats, options, seed: seedFrom(1) });
const online = headerOf([user('a'), user('b')]);
const opening = startTurnMatch(ostrich, online).state;
const die = (face) => ({ face: Number(face), rerolled: false });
const rolled = (red, black, race = opening.race) => ({
  ...opening,
  race,
  dice: { red: [...red].map(die), black: die(black) },
});
const act = (state, action, seat = 0) => rules.apply(state, action, { seat, now: 0, lagMs: 0, random: fastRandom(1) });
const reroll = (red, black = false) => ({ type: 'reroll', red, black });
const entry = (fields) => ({ at: 0, wall: 0, seat: 0, ...fields });
const ROLL = entry({ type: 'action', action: { type: 'roll' } });
const PASS = entry({ type: 'action', action: { type: 'pass' } });
const UNDO = entry({ type: 'undo' });

describe('a turn', () => {
  const scaredOne = { ...opening.race, scared: [1] };
  const move = (ostrich, row) => ({ type: 'move', ostrich, to: { row, lane: 0 } });

  test.each([
    ['not-your-turn', { ...opening, turn: 1 }, { type: 'roll' }],
    ['roll-first', opening, move(1, 0)],
    ['already-rolled', rolled('12345', 1), { type: 'roll' }],
    ['choose-dice', rolled('12345', 1), reroll([])],
    ['choose-dice', rolled('12345', 1), reroll([5])],
    ['choose-dice', rolled('12345', 1), reroll([0, 0])],
    ['not-on-red-dice', rolled('22266', 1), move(1, 0)],
    ['out-of-reach', rolled('12345', 1), move(1, 1)],
    ['ostrich-scared', rolled('12345', 1, scaredOne), move(1, 0)],
    ['not-on-black-die', rolled('12345', 1), { type: 'scare', ostrich: 2 }],
    ['already-scared', rolled('12345', 1, scaredOne), { type: 'scare', ostrich: 1 }],
    ['not-scared', rolled('12345', 1), { type: 'calm', ostrich: 1 }],
    ['already-home', rolled('12345', 6, moveTo(opening.race, 1, 'finish')), { type: 'scare', ostrich: 1 }],
  ])('refuses with %s', (reason, state, action) => expect(act(state, action).refused).toBe(reason));

  test.each([5, 6])('rolls %i red dice when the table says so', (redDice) => {
    const { state } = startTurnMatch(ostrich, headerOf(online.seats, { redDice }));
    expect(act(state, { type: 'roll' }).state.dice.red).toHaveLength(redDice);
  });

  test('each die may be rerolled once, alone or with others', () => {
    const { state } = act(act(rolled('12345', 1), reroll([0])).state, reroll([1, 2], true));
    expect(state.dice.red.map(({ rerolled }) => rerolled)).toEqual([true, true, true, false, false]);
    expect(state.dice.red.slice(3)).toEqual([die(4), die(5)]);
    expect(act(state, reroll([0, 3])).refused).toBe('already-rerolled');
    expect(act(state, reroll([], true)).refused).toBe('already-rerolled');
  });

  test('the black die scares and calms, and its six stands for any ostrich', () => {
    expect(act(rolled('12345', 6), { type: 'scare', ostrich: 3 }).state.race.scared).toEqual([3]);
    expect(act(rolled('12345', 1, scaredOne), { type: 'calm', ostrich: 1 }).state.race.scared).toEqual([]);
  });

  test('the player passes when the timer runs out', () => {
    const after = advanceTurnMatch(startTurnMatch(ostrich, online), { type: 'timeout', at: 60_000, wall: 60_000 });
    expect(after.events).toEqual([{ type: 'passed', seat: 0, timedOut: true }]);
    expect(rules.view(after.state, null)).toMatchObject({ toAct: 1, deadline: 120_000 });
  });
});

describe('the end', () => {
  test('comes with the third ostrich home, and reveals the predictions', () => {
    const race = moveTo(moveTo(moveTo(opening.race, 1, 'finish'), 2, 'finish'), 3, { row: 11, lane: 1 });
    const predictions = [
      { podium: [2, 1, 3], straggler: 4 },
      { podium: [1, 2, 3], straggler: 4 },
    ];
    const { state, events } = act(
      { ...rolled('33333', 1, race), predictions },
      { type: 'move', ostrich: 3, to: 'finish' },
    );
    expect(events.at(-1)).toEqual({ type: 'placed', ostrich: 3, place: 3, byDistance: false });
    expect(rules.outcome(state)).toEqual({ reason: 'third-home', ranks: [2, 1] });
    expect(rules.view(state, null).reveal).toMatchObject({ predictions, scores: [{ total: 7 }, { total: 12 }] });
    expect(rules.achievements(state)[1].tallies).toEqual({ score: 12, doubles: 0, perfect: 0 });
  });

  test('comes after 100 rounds, by distance and then by number', () => {
    const race = moveTo(opening.race, 4, { row: 0, lane: 0 });
    const before = act({ ...opening, race, turn: 198 }, { type: 'pass' }).state;
    expect(rules.outcome(before)).toBeNull();
    const { state } = act(before, { type: 'pass' }, 1);
    expect(state.race.podium).toEqual([4, 1, 2]);
    expect(rules.outcome(state).reason).toBe('round-limit');
  });
});

describe('secrets', () => {
  test('a player sees only their own prediction, and a spectator none', () => {
    const match = advanceTurnMatch(startTurnMatch(ostrich, online), ROLL);
    const count = (viewer) =>
      JSON.stringify([rules.view(match.state, viewer), eventsFor(match, viewer)]).split('"straggler"').length - 1;
    expect([0, 1, null].map(count)).toEqual([1, 1, 0]);
    expect([0, 1].map((seat) => rules.view(match.state, seat).prediction)).toEqual(opening.predictions);
    expect(opening.predictions[0]).not.toEqual(opening.predictions[1]);
  });
});

describe('undo', () => {
  const header = headerOf([user('a'), user('a')]);
  const replay = (...entries) => replayTurnMatch(ostrich, JSON.parse(JSON.stringify({ header, entries })));

  test('goes back turn by turn to the start, from the log alone', () => {
    const played = [ROLL, PASS, { ...ROLL, seat: 1 }, { ...PASS, seat: 1 }];
    expect(replay(...played, UNDO).state).toEqual(replay(ROLL, PASS).state);
    expect(replay(...played, UNDO, UNDO).state).toEqual(replay().state);
  });

  test('draws the dice afresh', () => {
    expect(replay(ROLL, UNDO, ROLL).state.dice).not.toEqual(replay(ROLL).state.dice);
  });

  test('is refused online, where turns are timed instead', () => {
    expect(advanceTurnMatch(advanceTurnMatch(startTurnMatch(ostrich, online), ROLL), UNDO).refused).toBe('no-undo');
    expect([opening, replay().state].map(rules.isTimed)).toEqual([true, false]);
  });
});
