import { fastRandom } from '@ludoteca/engine';
import { expect, test } from 'vitest';
import { rules } from '../rules';
import { START } from '../rules/pad';
import { checkPack } from '../server/packs';
import { followGuide } from '../testing/packs';
import { FIGHTERS, Ring, ticksOf } from '../testing/ring';
import { bots } from '.';
import { dummy } from './dummy';
import { SKILLS } from './skills';

function playRound(levels, plan, seed) {
  const ring = new Ring({ rounds: 1, ...plan });
  const pilots = levels.map((level, seat) => bots[level].start(seat, ring.assets, fastRandom(seed + seat)));
  const states = new Set();
  let pressed = 0;
  while (ring.fight.phase === 'fight') {
    const inputs = pilots.map((pilot) => pilot.input(ring.fight));
    pressed |= inputs[0] | inputs[1];
    ring.step(inputs);
    states.add(ring.left.state);
  }
  expect(pressed).toBeLessThan(START);
  return { winner: ring.fight.winner, states };
}

test.each([
  ['hard', 'normal'],
  ['normal', 'easy'],
])('%s takes most rounds from %s', (...levels) => {
  const mirrors = [...FIGHTERS, ...FIGHTERS, ...FIGHTERS].map((id) => ({ fighters: [id, id] }));
  const won = mirrors.filter((plan, seed) => playRound(levels, plan, 10 * seed).winner === 0);
  expect(won.length / mirrors.length).toBeGreaterThanOrEqual(0.7);
});

test('a bot finds the special of a fighter that it has never met', async () => {
  const packs = [await checkPack(await followGuide())];
  expect(playRound(['hard', 'easy'], { packs, fighters: ['rocket', 'mara'] }, 1).states).toContain('rocket-punch');
});

test("a bot cannot answer a jump before its reaction time, nor read the opponent's pad", () => {
  function inputsAgainst(script) {
    const ring = new Ring({ fighters: ['mara', 'mara'], at: [-150, 150] });
    const pilot = bots.hard.start(1, ring.assets, fastRandom(1));
    return ticksOf(script).map((input) => {
      const answer = pilot.input(rules.clone(ring.fight));
      ring.step([input, 0]);
      return answer;
    });
  }
  const [still, jumping] = [inputsAgainst('5*90'), inputsAgainst('5*30 9*60')];
  expect(still.findIndex((input, tick) => input !== jumping[tick])).toBeGreaterThan(30 + SKILLS.hard.reactionTicks);
});

test.each(['2+HK*12', '8*33 5+HK*8', '2 3 6+HP 5*16'])('the blocking dummy blocks %s', (attack) => {
  const ring = new Ring({ fighters: ['mara', 'plain'], at: [630, 730] });
  const pilot = dummy(() => 'block', ring.assets);
  for (const input of ticksOf(attack)) ring.step([input, pilot.input(ring.fight)]);
  expect(ring.right.state).toMatch(/^block/);
});

test('in practice nobody dies, life comes back and the clock stands still', () => {
  const ring = new Ring();
  ring.assets.practice = true;
  Object.assign(ring.right, { life: 10, comboTick: ring.fight.tick });
  expect(ring.play('5+HP*12').right.life).toBe(1);
  expect(ring.play('5*100').fight).toMatchObject({ phase: 'fight', clock: 99 * 60, fighters: [{}, { life: 1000 }] });
});
