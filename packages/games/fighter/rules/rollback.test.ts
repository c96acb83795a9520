import { builtInPacks, fastRandom, Run } from '@ludoteca/engine';
import { playOverLinks, realtimeConformance } from '@ludoteca/engine/conformance';
import { expect, test } from 'vitest';
import server from '../server';
import { botWorld, hardPilots, ROUGH_LINK } from '../testing/online';
import { Ring, ticksOf } from '../testing/ring';
import game, { rules } from '.';
import { LP } from './pad';

const { refs: packs, readPack } = await builtInPacks(server);
const brief = { roundSeconds: 30, rounds: 1 };
const scenarios = [
  { seats: 2, packs, options: brief },
  { seats: 2, packs, options: { ...brief, fighters: ['volta', 'brom'], stage: 'temple' } },
];

test.each(realtimeConformance(game, { scenarios, matches: 1, readPack }))('$name', ({ run }) => run());

test('a snapshot holds the input buffer and the charge', () => {
  const ring = new Ring({ fighters: ['mara', 'volta'], at: [-300, 300] }).play('5*40 2*3 3*3', '6');
  for (const copy of [rules.clone(ring.fight), JSON.parse(JSON.stringify(ring.fight))]) {
    rules.step(copy, ticksOf('6+LP 4+LP'), ring.assets);
    expect(copy.fighters.map(({ state }) => state)).toEqual(['tide-orb', 'arc-bolt']);
  }
});

test('what a script remembers rolls back with the rest', () => {
  const ring = new Ring({ fighters: ['brom', 'mara'], at: [-300, 300] }).play('2 1 4+LK');
  const saved = rules.clone(ring.fight);
  expect([ring.play('5*30').left.vars, saved.fighters[0].vars]).toEqual([{ heat: 1 }, { heat: 0 }]);
  for (let tick = 0; tick < 30; tick++) rules.step(saved, [0, 0], ring.assets);
  expect(saved).toEqual(ring.fight);
});

test('over a 150 ms link with jitter, a press shows within two ticks and nobody desyncs', async () => {
  const world = await botWorld({ fighters: ['zeca', 'volta'], rounds: 1 }, 1);
  const delays = [];
  let [rollbacks, frames, pressedAt] = [0, 0, null];
  const first = { input: () => (++frames % 20 < 10 ? LP : 0) };
  function onFrame({ state, corrected }) {
    rollbacks += Number(corrected);
    if (state.phase !== 'fight') pressedAt = null;
    else if (frames % 20 === 0) pressedAt = state.tick;
    if (pressedAt === null) return;
    // Now and then a picture repeats or skips a tick, to keep pace with the server, so this counts ticks.
    if (state.fighters[0].pad.held === LP) pressedAt = null;
    else delays.push(state.tick + 1 - pressedAt);
  }
  const [, second] = hardPilots(world);
  const match = playOverLinks(world, [
    { pilot: first, link: ROUGH_LINK, onFrame },
    { pilot: second, link: ROUGH_LINK },
  ]);
  expect(rollbacks).toBeGreaterThan(50);
  expect(delays.length).toBeGreaterThan(10);
  expect(Math.max(...delays)).toBeLessThanOrEqual(2);
  expect(match.clients.map(({ resyncs }) => resyncs)).toEqual([0, 0]);
  const replay = new Run(world);
  replay.play(match.changes, match.server.tick);
  expect(replay.checksum()).toBe(match.server.checksum());
});

test('version 1 of the rules, with all that a pack inherits, still plays a recorded fight the same way', () => {
  const ring = new Ring();
  const random = fastRandom(1);
  const held = [0, 0];
  while (ring.fight.phase !== 'over') {
    for (const seat of [0, 1]) if (random.int(5) === 0) held[seat] = random.int(16) | (16 << random.int(6));
    ring.step(held);
  }
  const { tick, wins, fighters } = ring.fight;
  expect({ tick, wins, fighters: fighters.map(({ life, x }) => ({ life, x })) }).toMatchInlineSnapshot(`
    {
      "fighters": [
        {
          "life": 299,
          "x": -43800,
        },
        {
          "life": 41,
          "x": -26382,
        },
      ],
      "tick": 9479,
      "wins": [
        2,
        0,
      ],
    }
  `);
});
