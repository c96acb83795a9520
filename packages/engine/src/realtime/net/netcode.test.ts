import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playOverLinks } from '../../conformance';
import { fastRandom } from '../../random';
import { checksumOf } from '../checksum';
import { Run } from '../run';
import { decodeFrame, decodeInput, encodeFrame } from './frames';
import { Timeline } from './timeline';

/** Each seat shows its input, counts its presses, and walks by it. */
function worldOf(seatCount, lastTick, rules = {}) {
  return {
    setup: { seats: Array(seatCount).fill({ bot: null }) },
    rules: {
      inputBits: 2,
      ticksPerFrame: 3,
      inputDelay: 0,
      setUp: () => ({ tick: 0, seats: Array.from({ length: seatCount }, () => ({ held: 0, presses: 0, x: 0 })) }),
      step(state, inputs) {
        state.tick++;
        state.seats.forEach((seat, index) => {
          if (inputs[index] && !seat.held) seat.presses++;
          seat.held = inputs[index];
          seat.x += inputs[index];
        });
      },
      clone: (state) => structuredClone(state),
      checksum: checksumOf,
      outcome: ({ tick }) => (tick >= lastTick ? { reason: 'time', ranks: [] } : null),
      ...rules,
    },
  };
}

function fidgeter(seed) {
  const random = fastRandom(seed);
  let input = 0;
  return {
    input() {
      if (random.int(8) === 0) input = random.int(4);
      return input;
    },
  };
}

const GOOD = { roundTripMs: 20, jitterMs: 2 };
const POOR = { roundTripMs: 150, jitterMs: 30, stall: { everyMs: 3000, forMs: 500 } };

describe('over a 150 ms link with jitter and stalls', () => {
  test('every client ends on the server’s checksum, and so does the log', () => {
    const world = worldOf(4, 1200);
    const { server, clients, changes } = playOverLinks(
      world,
      [0, 1, 2, 3].map((seat) => ({ pilot: fidgeter(seat), link: POOR })),
    );
    const replay = new Run(world);
    replay.play(changes, server.tick);
    expect(replay.checksum()).toBe(server.checksum());
    for (const { session, resyncs } of clients) {
      expect([session.confirmed.checksum(), resyncs]).toEqual([server.checksum(), 0]);
      expect(session.frame(1e6, () => 0).state).toEqual(server.state);
    }
  });

  test('one’s own input shows by the next frame, and the picture neither stops nor skips', () => {
    const frames = [];
    const onFrame = ({ tick, state }, input, nowMs) => {
      if (nowMs > 1000 && tick < 1200) frames.push({ tick, shown: state.seats[0].held, input });
    };
    playOverLinks(worldOf(2, 1200), [
      { pilot: fidgeter(1), link: POOR, onFrame },
      { pilot: fidgeter(2), link: POOR },
    ]);
    const pairs = frames.slice(1).map((frame, index) => [frames[index], frame]);
    expect(pairs.length).toBeGreaterThan(1000);
    expect(pairs.filter(([before, now]) => now.shown !== now.input && now.shown !== before.input)).toEqual([]);
    expect(pairs.filter(([before, now]) => now.tick - before.tick > 2 || now.tick < before.tick)).toEqual([]);
    expect(pairs.filter(([before, now]) => now.tick === before.tick).length).toBeLessThan(10);
  });

  test('every tap survives a stall', () => {
    let frame = 0;
    const pilot = { input: () => (++frame > 60 && frame <= 660 && frame % 6 >= 1 && frame % 6 <= 2 ? 1 : 0) };
    expect(playOverLinks(worldOf(1, 800), [{ pilot, link: POOR }]).server.state.seats[0].presses).toBe(100);
  });

  test('a silent player holds up nobody', () => {
    let lastDrawnMs = 0;
    const onFrame = ({ confirmedTick }, _, nowMs) => {
      if (confirmedTick < 600) lastDrawnMs = nowMs;
    };
    const cutOff = { ...POOR, stall: { everyMs: 20_000, forMs: 19_000 } };
    playOverLinks(worldOf(2, 600), [
      { pilot: fidgeter(1), link: GOOD, onFrame },
      { pilot: fidgeter(2), link: cutOff },
    ]);
    expect(lastDrawnMs).toBeLessThan(10_050);
  });

  test('a hidden tab lets go of its keys, and catches up on its first frame back', () => {
    let back;
    const player = {
      pilot: { input: () => 1 },
      link: { ...POOR, stall: undefined },
      isVisible: (nowMs) => nowMs < 2000 || nowMs > 8000,
      onFrame: ({ tick }, _, nowMs) => {
        if (nowMs > 8000) back ??= tick;
      },
    };
    const { server } = playOverLinks(worldOf(1, 600), [player]);
    expect(back).toBeGreaterThan(480);
    expect(server.state.seats[0].presses).toBe(2);
  });

  test('a client whose state has gone wrong is given a snapshot', () => {
    let clones = 0;
    function clone(state) {
      const copy = structuredClone(state);
      // The session makes the first clone for itself. The second is the server's opening snapshot.
      if (++clones === 2) copy.seats[0].x += 1000;
      return copy;
    }
    const { server, clients } = playOverLinks(worldOf(1, 600, { clone }), [{ pilot: fidgeter(1), link: POOR }]);
    expect([clients[0].resyncs, clients[0].session.confirmed.checksum()]).toEqual([1, server.checksum()]);
  });
});

describe('the timeline', () => {
  function timelineAt(tick) {
    const timeline = new Timeline(new Run(worldOf(2, 1e6)));
    advance(timeline, tick);
    return timeline;
  }
  function advance(timeline, ticks) {
    for (let step = 0; step < ticks; step++) timeline.step();
    return timeline.takeFrame().changes;
  }

  test('never rewrites the past for a late input', () => {
    const timeline = timelineAt(100);
    timeline.receive({ seat: 1, serial: 1, tick: 5, input: 1 });
    timeline.receive({ seat: 1, serial: 2, tick: 6, input: 0 });
    expect(advance(timeline, 3)).toEqual([100, 1, 1, 101, 1, 0]);
  });

  test('brings an input from the far future to within a second', () => {
    const timeline = timelineAt(0);
    timeline.receive({ seat: 0, serial: 1, tick: 2 ** 32 - 1, input: 1 });
    expect(advance(timeline, 100)).toEqual([60, 0, 1]);
  });

  test('takes one change a tick from a flood, keeps few, and ends on the last', () => {
    const timeline = timelineAt(0);
    for (let sent = 0; sent <= 10_000; sent++)
      timeline.receive({ seat: 0, serial: 1, tick: 0, input: sent === 10_000 ? 3 : 1 + (sent % 2) });
    const ticks = advance(timeline, 100).filter((_, index) => index % 3 === 0);
    expect(ticks).toEqual([...Array(24).keys()]);
    expect(timeline.run.inputs).toEqual([3, 0]);
  });

  test('refuses bits, seats and lengths that the game does not have', () => {
    const timeline = timelineAt(0);
    expect(timeline.receive({ seat: 0, serial: 1, tick: 0, input: 4 })).toBe(false);
    expect(timeline.receive({ seat: 2, serial: 1, tick: 0, input: 1 })).toBe(false);
    expect(decodeInput(new Uint8Array(7))).toBeNull();
    expect(advance(timeline, 3)).toEqual([]);
  });
});

test('a frame reads back as it was written', () => {
  const change = fc.tuple(fc.nat(31), fc.nat(7), fc.nat(65_535));
  const checksum = fc.option(fc.integer({ min: 0, max: 2 ** 32 - 1 }), { nil: undefined });
  const property = fc.property(
    fc.nat(1e7),
    fc.array(change),
    checksum,
    fc.array(fc.nat(255), { maxLength: 8 }),
    (tick, ages, checksum, acks) => {
      const frame = {
        until: tick + 32,
        changes: ages.flatMap(([age, seat, input]) => [tick + age, seat, input]),
        checksum,
        acks,
      };
      expect(decodeFrame(encodeFrame(frame))).toEqual(frame);
    },
  );
  fc.assert(property, { seed: 1 });
});
