import { expect, test } from 'vitest';
import { Ring } from '../testing/ring';

const apart = (fighter) => new Ring({ fighters: [fighter, fighter], at: [-380, 380] });

test.each([
  ['a clean quarter circle', '2*3 3*3 6+LP', 'tide-orb'],
  ['a slow one', '2*30 3*8 6*6 6+HP', 'tide-orb'],
  ['one that skips the diagonal', '2*4 5 6*2 6+MP', 'tide-orb'],
  ['one whose button comes after letting go', '2*3 3*3 6*3 5*6 5+LP', 'tide-orb'],
  ['one whose button comes two ticks early', '2*3 3*2 3+LP*2 6+LP', 'tide-orb'],
  ['one that runs on into a jump', '2*3 3*3 6*2 9*2 9+LP', 'tide-orb'],
  ['one out of a walk', '6*20 5 2*3 3*3 6*2 6+LP', 'tide-orb'],
  ['one that is far too slow', '2*3 3*40 6+LP', 'light-punch'],
  ['one that ended long ago', '2*3 3*3 6*3 5*15 5+LP', 'light-punch'],
  ['a dragon punch', '6*3 5*2 2*3 3+HP', 'rising-wave'],
  ['one out of a walk', '6*20 2*3 3+HP', 'rising-wave'],
  ['one that runs on to forward', '6*3 2*3 3*3 6+HP', 'rising-wave'],
  ['a quarter circle back', '2*3 1*3 4+LK', 'whirlpool'],
  ['the wrong kind of button', '2*3 3*3 6+LK', 'light-kick'],
])('%s (%s) gives %s', (_, script, state) => {
  expect(apart('mara').play(script).left.state).toBe(state);
});

test.each([
  ['4*42 6+LP', 'arc-bolt'],
  ['4*41 6+LP', 'light-punch'],
  ['1*42 5*4 6*3 6+HP', 'arc-bolt'],
  ['4*42 5*14 6+LP', 'light-punch'],
  ['1*42 8*2 8+HK', 'loop'],
])('the charge %s gives %s', (script, state) => {
  expect(apart('volta').play(script).left.state).toBe(state);
});

test('motions are read by facing', () => {
  expect(apart('mara').play('5', '2*3 1*3 4+LP').right.state).toBe('tide-orb');
});

test.each([
  ['where the opponent is going', '2*3 1*3', '4+LP'],
  ['where the opponent was', '2*3 3*3', '6+LP'],
])('when the opponent jumps over in mid-motion, one aimed at %s comes out at them', (_, start, end) => {
  const crossing = () => new Ring({ fighters: ['mara', 'plain'], at: [-60, 60] }).play('5*4', '7');
  const dryRun = crossing();
  const ticksToTurn = dryRun.until(() => dryRun.left.facing === -1, '2');
  const ring = crossing()
    .play(`2*${ticksToTurn - 5}`)
    .play(start)
    .play(end);
  expect(ring.left).toMatchObject({ state: 'tide-orb', facing: -1 });
});
