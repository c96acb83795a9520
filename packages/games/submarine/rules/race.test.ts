import { Run } from '@ludoteca/engine';
import { describe, expect, test } from 'vitest';
import { hold, playBots, pool, raceOn, started } from '../testing/races';
import { rules } from '.';
import { UNIT } from './arithmetic';
import { beacon, bubbles, checkpoint, coins, rock } from './course/pieces';
import { byUpgrade, STOCK, specsOf } from './craft';
import { DOWN, LEFT, READY, RIGHT, UP } from './input';
import { FACTORY_PAINT } from './loadout';
import { sectorTimes } from './progress';
import { BRIEFING_TICKS, COUNTDOWN_TICKS, GLIDE_TICKS, GRACE_TICKS } from './state';

const stock = specsOf('ictineo', STOCK);
const over = ({ phase }) => phase === 'over';
const past = (x) => (state) => state.submarines[0].x > x * UNIT;
const before = (x) => (state) => state.submarines[0].x < x * UNIT;
const achievements = ({ state, world }) => rules.achievements(state, rules.outcome(state), world.assets);

describe('the start', () => {
  test('the countdown waits for everyone, and nobody moves before it ends', () => {
    const race = raceOn(pool(), { seats: 2 });
    const { x } = race.state.submarines[0];
    expect(hold(race, [READY, 0], 100).state.phase).toBe('briefing');
    expect(hold(race, [RIGHT, READY], 1).state.phase).toBe('countdown');
    expect(hold(race, [RIGHT], COUNTDOWN_TICKS - 1).state.phase).toBe('countdown');
    expect(hold(race, [RIGHT], 1).state.phase).toBe('racing');
    expect(race.state.submarines[0].x).toBe(x);
  });

  test('a silent player holds up the rest only until the time limit', () => {
    expect(hold(raceOn(pool(), { seats: 2 }), [READY], BRIEFING_TICKS).state.phase).toBe('countdown');
  });

  test('bots wait longer for the only person', () => {
    const { world } = raceOn(pool(), { seats: 2 });
    const race = new Run({ ...world, setup: { ...world.setup, seats: [{ bot: null }, { bot: 'cadet' }] } });
    expect(hold(race, [0, READY], 2 * BRIEFING_TICKS).state.phase).toBe('briefing');
  });

  test('grid places are drawn by lot', () => {
    const slots = Array.from({ length: 60 }, (_, seed) => raceOn('harbour', { seats: 8, seed }).state.submarines[0]);
    expect(new Set(slots.map(({ x, y }) => `${x},${y}`)).size).toBe(8);
  });
});

describe('checkpoints', () => {
  test('crossing the line backwards, then forwards, adds no lap', () => {
    const race = started(raceOn('lagoon'));
    for (let attempt = 0; attempt < 3; attempt++) hold(hold(race, [RIGHT], past(1600)), [LEFT], before(1400));
    expect(race.state.submarines[0].splits).toEqual([]);
  });

  test('they count only in order, forwards, and once', () => {
    const race = started(raceOn(pool([checkpoint([1500, 400], 0), checkpoint([800, 400], 0)])));
    const [submarine] = race.state.submarines;
    hold(race, [RIGHT], past(1000));
    expect(submarine.splits).toHaveLength(0);
    hold(hold(hold(race, [RIGHT], past(1600)), [LEFT], before(1400)), [RIGHT], past(1600));
    hold(race, [LEFT], before(700));
    expect(submarine.splits).toHaveLength(1);
    hold(race, [RIGHT], past(900));
    expect(submarine.status).toBe('finished');
  });

  test('passing on the far side of the rock that ends a line does not count', () => {
    const race = started(raceOn(pool([rock([1000, 600, 60]), checkpoint([1000, 800], 0)])));
    expect(hold(race, [RIGHT], past(1300)).state.submarines[0].splits).toEqual([]);
  });

  test('sector times add up to the total, lap by lap', () => {
    const race = raceOn('lagoon');
    playBots(race, ['captain']);
    const [submarine] = race.state.submarines;
    const laps = sectorTimes(submarine, race.world.assets.courseOf('lagoon'));
    expect(laps.map((lap) => lap.length)).toEqual([4, 4, 4]);
    expect(laps.flat().reduce((sum, time) => sum + time)).toBe(submarine.splits.at(-1));
  });
});

describe('oxygen', () => {
  test('it drains under water, then the hull does, until the submarine is out', () => {
    const race = hold(started(raceOn(pool())), [0], stock.oxygen);
    expect(race.state.submarines[0]).toMatchObject({ oxygen: 0, hull: stock.hull });
    expect(hold(race, [0], over).state.submarines[0]).toMatchObject({ hull: 0, status: 'wrecked' });
    expect(rules.outcome(race.state).reason).toBe('wrecked');
    expect(achievements(race)).toEqual([{ points: 0, tallies: { coins: 0, wrecks: 1, finishes: 0 }, records: {} }]);
  });

  test.each([
    ['the surface', UP],
    ['bubbles', DOWN],
  ])('it refills at %s', (_, input) => {
    const race = hold(started(raceOn(pool([bubbles([400, 920], 150)]))), [0], 900);
    expect(hold(race, [input], 300).state.submarines[0].oxygen).toBe(stock.oxygen);
  });
});

describe('the result', () => {
  test('the others get a grace period, and rank by how far they came', () => {
    const race = started(raceOn(pool([bubbles([400, 400], 2000)]), { seats: 3 }));
    hold(race, [0, RIGHT, RIGHT], 100);
    hold(race, [0, 0, RIGHT], ({ submarines }) => submarines[2].status === 'finished');
    expect(rules.outcome(hold(race, [], GRACE_TICKS + GLIDE_TICKS - 1).state)).toBeNull();
    expect(rules.outcome(hold(race, [], 1).state)).toEqual({ reason: 'finished', ranks: [3, 2, 1] });
    expect(achievements(race).map(({ points }) => points)).toEqual([0, 0, 30 + 2 * 10]);
  });

  test('the last one afloat wins, and sets no record', () => {
    const race = hold(started(raceOn(pool(), { seats: 2 })), [UP, 0], over);
    expect(rules.outcome(race.state)).toEqual({ reason: 'last-afloat', ranks: [1, 2] });
    expect(achievements(race)[0]).toMatchObject({ points: 40, records: {} });
  });

  test('a photo finish is settled within the tick, and a dead heat is shared', () => {
    const ranksWithLead = (lead) => {
      const race = started(raceOn(pool(), { seats: 2 }));
      race.state.submarines[1].x += lead;
      return rules.outcome(hold(race, [RIGHT, RIGHT], over).state).ranks;
    };
    expect(ranksWithLead(UNIT)).toEqual([2, 1]);
    expect(ranksWithLead(0)).toEqual([1, 1]);
  });

  test('each racer takes each coin once, whatever the others do', () => {
    const race = started(raceOn(pool([coins([800, 400], [1400, 400], 7)]), { seats: 2 }));
    hold(hold(hold(race, [RIGHT, RIGHT], past(1500)), [LEFT, LEFT], before(700)), [RIGHT, RIGHT], over);
    expect(achievements(race).map(({ points }) => points)).toEqual([37, 37]);
  });

  test('an upgraded submarine is faster, and has a board of its own', () => {
    const recordsWith = (level) => {
      const loadout = { model: 'ictineo', paint: FACTORY_PAINT.ictineo, levels: byUpgrade(() => level) };
      return achievements(hold(started(raceOn('harbour', { loadout })), [RIGHT], over))[0].records;
    };
    expect(recordsWith(1)['harbour-upgraded']).toBeLessThan(recordsWith(0)['harbour-stock']);
  });
});

describe('expeditions', () => {
  const dive = (pieces, goal) => started(raceOn(pool(pieces, { goal: { type: 'expedition', coins: goal } })));

  test('the hold takes five coins, and only those brought to the surface count', () => {
    const race = dive([coins([600, 366], [1400, 366], 9)], 7);
    const [submarine] = hold(race, [RIGHT], past(1500)).state.submarines;
    expect([submarine.coins.length, submarine.banked]).toEqual([5, 0]);
    hold(race, [UP], () => submarine.banked === 5);
    hold(
      hold(race, [DOWN], () => submarine.y > 270 * UNIT),
      [0],
      100,
    );
    hold(race, [LEFT], before(900));
    expect([submarine.coins.length, submarine.status]).toEqual([9, 'racing']);
    expect(rules.outcome(hold(race, [UP], over).state).reason).toBe('expedition-complete');
    expect(achievements(race)[0].points).toBe(39);
  });

  test('a wreck loses what is in its hold', () => {
    const race = hold(hold(dive([coins([600, 366], [800, 366], 3)], 3), [RIGHT], past(900)), [0], over);
    expect(race.state.submarines[0].coins).toHaveLength(3);
    expect(achievements(race)[0].points).toBe(0);
  });

  test('a cave is explored once its beacons are lit and the diver is back', () => {
    const race = dive([beacon([900, 30])], 0);
    expect(hold(race, [UP], 300).state.phase).toBe('racing');
    expect(rules.outcome(hold(race, [RIGHT], over).state).reason).toBe('expedition-complete');
  });
});

test('rolling back on every tick of a whole eight-bot race matches a straight run', () => {
  const straight = raceOn('abyss', { seats: 8 });
  const changes = playBots(straight, ['cadet', 'pilot', 'captain', 'cadet', 'pilot', 'captain', 'pilot', 'pilot']);
  let run = new Run(straight.world);
  while (run.tick < straight.tick) {
    const saved = run.snapshot();
    // The wrong guess runs on the very objects that were saved from, so anything shared would be spoilt.
    hold(run, [RIGHT | DOWN, UP, LEFT, RIGHT], 4);
    run = new Run(straight.world, saved);
    run.play(changes, saved.tick + 1);
  }
  expect(run.state).toEqual(straight.state);
});

test('a finisher and a wreck are placed while the others race on', () => {
  const race = started(raceOn(pool(), { seats: 4 }));
  race.state.submarines[1].hull = 0;
  hold(race, [RIGHT], ({ submarines }) => submarines[0].status === 'finished');
  expect([0, 1, 2, 3].map((seat) => rules.isPlaced(race.state, seat))).toEqual([true, true, false, false]);
  expect([rules.outcome(race.state), rules.isRace]).toEqual([null, true]);
});
