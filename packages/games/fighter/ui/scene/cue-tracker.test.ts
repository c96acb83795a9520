import { playOverLinks } from '@ludoteca/engine/conformance';
import { expect, test } from 'vitest';
import { botWorld, hardPilots, ROUGH_LINK } from '../../testing/online';
import { CueTracker } from './cue-tracker';

/** Feeds a tracker states, each a tick and the ticks of the hit sounds in it, and gives those it would play. */
function played(...states) {
  const tracker = new CueTracker();
  return states.flatMap(([tick, ...hits]) => {
    const cues = hits.map((at) => ({ tick: at, kind: 'sound', name: 'hit' }));
    return tracker.fresh({ tick, fighters: [{ cues }, { cues: [] }] }).map((cue) => cue.tick);
  });
}

test('a cue plays once, though a rollback removes it and brings it back', () => {
  expect(played([9], [10, 10], [11, 10], [12], [13, 10])).toEqual([10]);
});

test('a cue that a rollback moves by a few ticks does not play again', () => {
  expect(played([9], [10, 10], [14, 13], [15, 13], [16, 11])).toEqual([10]);
});

test('a second hit plays, however soon after the first', () => {
  expect(played([9], [10, 10], [12, 10, 12], [41, 12, 41])).toEqual([10, 12, 41]);
});

test('joining or seeking plays nothing old', () => {
  expect(played([500, 490], [501, 490], [900, 895], [901, 895, 901])).toEqual([901]);
});

test('through real rollbacks, no cue repeats, and none that the server had is missed', async () => {
  const world = await botWorld({ fighters: ['mara', 'brom'], rounds: 1 }, 2);
  const tracker = new CueTracker();
  const shown = [];
  const confirmed = new Map();
  const key = ({ seat, kind, name, tick }) => `${seat} ${kind} ${name} ${tick}`;
  function onFrame({ state, confirmedTick }) {
    shown.push(...tracker.fresh(state));
    for (const cue of state.fighters.flatMap(({ cues }, seat) => cues.map((one) => ({ ...one, seat })))) {
      if (cue.tick <= confirmedTick) confirmed.set(key(cue), cue);
    }
  }
  const [first, second] = hardPilots(world);
  playOverLinks(world, [
    { pilot: first, link: ROUGH_LINK, onFrame },
    { pilot: second, link: ROUGH_LINK },
  ]);
  expect(confirmed.size).toBeGreaterThan(50);
  expect(new Set(shown.map(key)).size).toBe(shown.length);
  const standsFor = (cue) => (other) =>
    other.name === cue.name && other.seat === cue.seat && Math.abs(other.tick - cue.tick) < 30;
  expect([...confirmed.values()].filter((cue) => !shown.some(standsFor(cue)))).toEqual([]);
});
