import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pairRound } from './dutch';
import { crosstable, playSwiss } from './testing';

const pair = (rows, fields = {}) => {
  const round = pairRound({ ...crosstable(rows), ...fields });
  return round && [...round.pairs.map((pair) => pair.join('-')), ...(round.bye ? [round.bye] : [])].join(' ');
};

test('in the first round the top half meets the bottom half, with colours in turn', () => {
  expect(pair(Array(7).fill(''))).toBe('1-4 5-2 3-6 7');
  expect(pair(Array(4).fill(''), { firstColour: 'black' })).toBe('3-1 2-4');
});

test('the bottom half is reordered so that everyone gets their colour', () => {
  expect(pair(['5w1', '6b1', '7w1', '8b1', '1b0', '2w0', '3b0', '4w0'])).toBe('4-1 2-3 5-8 7-6');
});

test('players change halves when no order of the bottom half serves', () => {
  expect(pair(['3w= 4b=', '4w= 3b=', '1b= 2w=', '2b= 1w='])).toBe('1-2 4-3');
});

test('a requested bye leaves a player out, and one who won by forfeit gets no bye', () => {
  expect(pair(['3w1 H', '4b1', '1b0', '2w0'])).toBe('2-3 4');
  expect(pair(['2w- 3b1', '1b+ Z', 'U 1w0'])).toBe('2-3 1');
});

test('two who have met only by forfeit may meet, and two who have played may not', () => {
  expect(pair(['2w+', '1b-'])).toBe('1-2');
  expect(pair(['2w1', '1b0'])).toBeNull();
});

test('two with the same absolute preference meet only as topscorers of the last round', () => {
  const rows = ['3w1 4w1', '4w1 3w1', '1b0 2b0 Z', '2b0 1b0 Z'];
  expect(pair(rows, { totalRounds: 4 })).toBeNull();
  expect(pair(rows, { totalRounds: 3 })).toBe('2-1');
});

/** The absolute rules, said again without the code under test. Player 0 is the bye. */
function legality({ players, roundsPlayed, totalRounds }) {
  const past = (number) => players[number - 1].rounds.slice(0, roundsPlayed);
  const games = (number) => past(number).filter(({ type }) => type === 'game');
  const mustHave = (number) => {
    const signs = games(number).map(({ colour }) => (colour === 'white' ? 1 : -1));
    const difference = signs.reduce((sum, sign) => sum + sign, 0);
    if (Math.abs(difference) > 1) return -Math.sign(difference);
    return signs.length > 1 && signs.at(-1) === signs.at(-2) ? -signs.at(-1) : 0;
  };
  const isTopscorer = (number) =>
    roundsPlayed === totalRounds - 1 && past(number).reduce((sum, { points }) => sum + points, 0) > roundsPlayed / 2;
  return (white, black) => {
    if (black === 0) return white > 0 && past(white).every(({ type, points }) => type === 'game' || points < 1);
    if (white === 0 || games(white).some(({ opponent }) => opponent === black)) return false;
    return isTopscorer(white) || isTopscorer(black) || (mustHave(white) >= 0 && mustHave(black) <= 0);
  };
}

function canPair([first, ...rest], isLegal) {
  const without = (mate) => rest.filter((other) => other !== mate);
  const fits = (mate) => (isLegal(first, mate) || isLegal(mate, first)) && canPair(without(mate), isLegal);
  return first === undefined || rest.some(fits);
}

test('every round keeps the absolute rules, and a tournament stops only when no round could', () => {
  let stops = 0;
  const plans = fc.record({ players: fc.integer({ min: 2, max: 16 }), rounds: fc.integer({ min: 3, max: 11 }) });
  fc.assert(
    fc.property(plans, fc.nat(), (plan, seed) => {
      playSwiss({ ...plan, seed }, (swiss) => {
        const isLegal = legality(swiss);
        const field = swiss.players.filter(({ rounds }) => !rounds[swiss.roundsPlayed]).map(({ number }) => number);
        if (field.length % 2 === 1) field.unshift(0);
        const round = pairRound(swiss);
        if (round) {
          const pairs = round.bye ? [...round.pairs, [round.bye, 0]] : round.pairs;
          expect(pairs.flat().sort((a, b) => a - b)).toEqual(field);
          expect(pairs.filter(([white, black]) => !isLegal(white, black))).toEqual([]);
        } else {
          stops++;
          expect(canPair(field, isLegal)).toBe(false);
        }
        return round;
      });
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(stops).toBeGreaterThan(20);
});
