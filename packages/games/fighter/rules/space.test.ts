import { fastRandom } from '@ludoteca/engine';
import { expect, test } from 'vitest';
import { bots } from '../bots';
import { FIGHTERS, Ring } from '../testing/ring';
import { bodyOf, MAX_SPREAD, overlap, WALL } from './arena';
import { packOf } from './assets';
import { LEFT, RIGHT } from './pad';

function spaceFault({ fight, assets, left, right }) {
  const bodies = fight.fighters.map((fighter) => bodyOf(fighter, packOf(fighter, assets)));
  if (overlap(...bodies) && left.state !== 'held' && right.state !== 'held') return 'overlap';
  if (Math.abs(left.x - right.x) > MAX_SPREAD) return 'off the screen';
  return fight.fighters.some(({ x, y }) => Math.abs(x) > WALL || y < 0) ? 'off the stage' : null;
}

test('landing on the opponent, from any distance, parts them and turns both', () => {
  for (let distance = 72; distance < 360; distance += 3) {
    const ring = new Ring({ at: [0, distance] }).play('9*4');
    for (let tick = 0; tick < 60; tick++) expect(spaceFault(ring.play('5'))).toBeNull();
    const towards = Math.sign(ring.right.x - ring.left.x);
    expect([ring.left.facing, ring.right.facing]).toEqual([towards, -towards]);
  }
});

test('whoever is in the corner keeps it when jumped on', () => {
  const ring = new Ring({ at: [640, 730] }).play('9*4 5*60');
  expect([ring.left.x, ring.right.x]).toEqual([WALL - 72 * 60, WALL]);
});

test('backing away stops at the edge of the screen, and drags nobody', () => {
  const ring = new Ring({ at: [0, 400] }).play('4*300');
  expect([ring.left.x, ring.right.x]).toEqual([400 * 60 - MAX_SPREAD, 400 * 60]);
});

const flip = (input) => (input & ~(LEFT | RIGHT)) | (input & LEFT ? RIGHT : 0) | (input & RIGHT ? LEFT : 0);
const negate = (value) => 0 - value;

function mirrored({ pad, projectiles, cues, ...fighter }) {
  const turn = (thing, ...fields) => ({
    ...thing,
    ...Object.fromEntries(fields.map((key) => [key, negate(thing[key])])),
  });
  return {
    ...turn(fighter, 'x', 'vx', 'push', 'facing', 'side'),
    projectiles: projectiles.map((projectile) => turn(projectile, 'x', 'vx', 'facing')),
    cues: cues.map((cue) => turn(cue, 'x')),
  };
}

const withoutPad = ({ pad, projectiles, cues, ...fighter }) => ({ ...fighter, projectiles, cues });
const pairings = FIGHTERS.flatMap((first, at) => FIGHTERS.slice(at).map((second) => [first, second]));

test.each(pairings)(
  '%s and %s: for any inputs, swapping the seats mirrors the match, and bodies keep apart',
  (...fighters) => {
    const random = fastRandom(pairings.findIndex((pair) => pair.join() === fighters.join()));
    const ring = new Ring({ fighters, rounds: 1 });
    const swapped = new Ring({ fighters: fighters.toReversed(), rounds: 1 });
    const pilots = [0, 1].map((seat) => bots.hard.start(seat, ring.assets, random));
    const noise = [0, 0];
    while (ring.fight.phase !== 'over') {
      // Mashing finds the odd corners, and bots find the specials and combos, so they take turns.
      const mashing = ring.fight.tick % 400 < 200;
      for (const seat of [0, 1])
        if (random.int(6) === 0) noise[seat] = random.int(16) | (random.int(3) ? 0 : 16 << random.int(6));
      const inputs = mashing ? noise : pilots.map((pilot) => pilot.input(ring.fight));
      ring.step(inputs);
      swapped.step(inputs.map(flip).reverse());
      const [seen, expected] = [swapped.fight.fighters.map(withoutPad), ring.fight.fighters.map(mirrored).reverse()];
      if (JSON.stringify(seen) !== JSON.stringify(expected)) expect(seen, `tick ${ring.fight.tick}`).toEqual(expected);
      if (spaceFault(ring)) expect.fail(`${spaceFault(ring)} at tick ${ring.fight.tick}`);
    }
    expect(swapped.fight).toMatchObject({ phase: 'over', wins: ring.fight.wins.toReversed() });
  },
);
