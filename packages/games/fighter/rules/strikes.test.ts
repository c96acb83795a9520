import { describe, expect, test } from 'vitest';
import { loadPack } from '../pack/load';
import { filesOf, manifestOf } from '../testing/packs';
import { Ring } from '../testing/ring';
import { WALL } from './arena';
import { MAX_COMBO } from './blows';
import { CANCEL_TICKS } from './machine';
import { rehearsalsOf } from './rehearsal';

const free = (fighter) => () => ['stand', 'crouch', 'retreat'].includes(fighter.state);

describe('a normal', () => {
  test.each([
    ['5+LP', 4, 28],
    ['5+MP', 6, 60],
    ['5+HK', 11, 95],
    ['2+MK', 8, 52],
  ])('%s lands on tick %i, and no sooner', (input, startup, damage) => {
    const ring = new Ring().play(`${input}*${startup - 1}`);
    expect(ring.right.life).toBe(1000);
    expect(ring.play(input).right.life).toBe(1000 - damage);
  });

  test('lands once, however long it is active', () => {
    expect(new Ring().play('5+LP*60').right.life).toBe(972);
  });

  test('stops both fighters for its hit stop', () => {
    const ring = new Ring().play('5+MP*6');
    const frozen = () => [ring.left.time, ring.right.time, ring.right.x];
    const before = frozen();
    ring.play('5*10');
    expect(frozen()).toEqual(before);
    ring.play('5');
    expect(frozen().map((value, at) => value > before[at])).toEqual([true, true, true]);
  });

  test.each([
    ['onHit', '5', 4],
    ['onBlock', '6', 0],
  ])('leaves the advantage %s that the frame data says', (field, guard, advantage) => {
    const ring = new Ring().play('5+MP*6', guard);
    const attackerFree = ring.until(free(ring.left), '5', guard);
    expect(attackerFree).toBe(24);
    expect(ring.until(free(ring.right), '5', guard)).toBe(advantage);
    const data = rehearsalsOf(ring.assets.roster.at(-1)).find(({ move }) => move.state === 'medium-punch');
    expect(data).toMatchObject({ startup: 6, active: 3, duration: 19, [field]: advantage });
  });

  test('pressed just before the fighter is free comes out on the first free tick', () => {
    const ring = new Ring({ at: [-300, 300] }).play('5+LP 5*8 5+MK 5*2');
    expect(ring.left.state).toBe('light-punch');
    expect(ring.play('5').left).toMatchObject({ state: 'medium-kick', time: 0 });
  });
});

describe('blocking', () => {
  const jumpIn = '8*33 5+HK*8';
  test.each([
    ['a mid', 'standing', '5+MP*6', '6', 'block'],
    ['a mid', 'crouching', '5+MP*6', '3', 'block-crouch'],
    ['a low', 'standing', '2+MK*8', '6', 'hurt'],
    ['a low', 'crouching', '2+MK*8', '3', 'block-crouch'],
    ['an overhead', 'standing', jumpIn, '6', 'block'],
    ['an overhead', 'crouching', jumpIn, '3', 'hurt-crouch'],
    ['a mid', 'forward', '5+MP*6', '4', 'hurt'],
  ])('%s, held %s', (_attack, _guard, attack, guard, state) => {
    const ring = new Ring({ at: [630, 730] }).play(attack, guard);
    expect(ring.right.state).toBe(state);
    expect(ring.right.life === 1000).toBe(state.startsWith('block'));
  });

  test('a special still chips, and the chip can knock out', () => {
    const ring = new Ring({ fighters: ['mara', 'plain'], at: [500, 730] }).play('2 3 6+LP 5*30', '3');
    expect([ring.right.state, ring.right.life]).toEqual(['block-crouch', 987]);
    ring.right.life = 5;
    expect(ring.play('5*30 2 3 6+LP 5*50', '3').fight.finish).toBe('knockout');
  });
});

describe('a clash', () => {
  test('on the same tick is a trade, and a counter hit for both', () => {
    const { left, right } = new Ring().play('5+MP*6', '5+MP');
    expect([left.state, left.life, right.state, right.life]).toEqual(['hurt', 925, 'hurt', 925]);
  });

  test('one tick apart goes to the earlier', () => {
    const { left, right } = new Ring().play('5 5+MP*20', '5+MP');
    expect([left.life, right.life]).toEqual([925, 1000]);
  });
});

describe('a throw', () => {
  const touching = { at: [-37, 37] };

  test('takes hold on its third tick, through a block, and knocks down', () => {
    const ring = new Ring(touching).play('6+HP*2', '3');
    expect(ring.right.state).toBe('crouch');
    expect(ring.play('5', '3').right.state).toBe('held');
    ring.until(() => ring.right.state === 'down');
    expect(ring.right.life).toBe(880);
  });

  test('backwards changes sides', () => {
    const ring = new Ring(touching).play('4+HP*3 5*100');
    expect([ring.right.life, ring.right.side, ring.left.facing]).toEqual([880, -1, -1]);
  });

  test.each([
    [14, 1000],
    [15, 880],
  ])('answered %i ticks after the grab leaves %i life', (delay, life) => {
    expect(new Ring(touching).play('6+HP 5*90', `5*${2 + delay} 5+HP`).right.life).toBe(life);
  });

  test('meets a throw, and both break', () => {
    const { left, right } = new Ring(touching).play('6+HP*3', '4+HP');
    expect([left.state, right.state]).toEqual(['throw-break', 'throw-break']);
  });

  test('loses to a strike on the same tick', () => {
    const { left, right } = new Ring(touching).play('5 6+HP*3', '5+LP');
    expect([left.state, right.state]).toEqual(['hurt', 'light-punch']);
  });

  test('out of reach is a heavy punch', () => {
    expect(new Ring().play('6+HP').left.state).toBe('heavy-punch');
  });

  test('that is a special cannot be broken', () => {
    const ring = new Ring({ fighters: ['brom', 'plain'] }).play('6 3 2 1 4+LP 5*30', '5*11 5+HP');
    expect(ring.right.state).toBe('held');
  });
});

describe('a projectile', () => {
  const far = { fighters: ['mara', 'mara'], at: [-350, 350] };

  test('leaves on tick 13, and only one flies at a time', () => {
    const ring = new Ring(far).play('2 3 6+LP*12');
    expect(ring.left.projectiles).toHaveLength(0);
    expect(ring.play('5').left.projectiles).toHaveLength(1);
    expect(ring.play('5*32 2 3 6+LP').left.state).toBe('light-punch');
  });

  test('cancels the other', () => {
    const ring = new Ring(far).play('2 3 6+LP 5*15', '2 1 4+HP 5');
    expect([ring.left.projectiles.length, ring.right.projectiles.length]).toEqual([1, 1]);
    ring.until(() => ring.left.projectiles.length === 0);
    expect(ring.right.projectiles).toEqual([]);
    expect(ring.play('5*100').fight.fighters.map(({ comboHits }) => comboHits)).toEqual([0, 0]);
  });
});

describe('a combo', () => {
  const mara = { fighters: ['mara', 'plain'] };

  test('cancels a normal into a special on the first tick after hit stop, and scales its damage', () => {
    const ring = new Ring(mara).play('2+MK*8 2 3 6+HP 5*7');
    expect(ring.left.state).toBe('crouch-medium-kick');
    expect(ring.play('5').left).toMatchObject({ state: 'tide-orb', time: 0 });
    ring.play('5*20');
    expect([ring.right.comboHits, ring.right.comboDamage]).toEqual([2, 52 + Math.trunc(65 * 0.9)]);
  });

  test.each([
    [CANCEL_TICKS, 'tide-orb'],
    [CANCEL_TICKS + 1, 'crouch-medium-kick'],
  ])('%i ticks after the hit stop gives %s', (late, state) => {
    expect(new Ring(mara).play(`2+MK*8 2*${8 + late} 3 6+HP`).left.state).toBe(state);
  });

  test('cannot cancel a miss', () => {
    expect(new Ring({ ...mara, at: [-300, 300] }).play('2+MK*8 2 3 6+HP').left.state).toBe('crouch-medium-kick');
  });

  test('ends, even with a hit made to loop for ever', async () => {
    const hits = { light: { damage: 1, push: 0, hitStun: 60 } };
    const looper = await loadPack(filesOf({ 'pack.json': manifestOf({ hits }) }));
    const ring = new Ring({ packs: [looper], fighters: ['test', 'plain'], at: [650, 730] });
    let longest = 0;
    for (let tick = 0; tick < 400; tick++) longest = Math.max(longest, ring.play('5+LP 5').right.comboHits);
    expect(longest).toBe(MAX_COMBO);
  });
});

test('push-back that the corner stops moves the attacker by as much', () => {
  const open = new Ring().play('5+MP*40');
  const cornered = new Ring({ at: [630, 730] }).play('5+MP*40');
  expect([open.left.x, open.right.x]).toEqual([-50 * 60, 50 * 60 + 3520]);
  expect([cornered.left.x, cornered.right.x]).toEqual([630 * 60 - 3520, WALL]);
});
