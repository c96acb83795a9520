import { pairRound } from '@ludoteca/swiss';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { replayPairing, setResult, unpairRound } from '../corrections';
import { begin, finish, moveOn, setPaused } from '../progress';
import { conclude, inSeatOrder, voidMatch } from '../results';
import { battleOf, standingsOf } from '../standings';

afterEach(() => vi.useRealTimers());

const entrant = (number) => ({
  ...{ id: BigInt(number), skill: -number, seed: null, groupId: null, banRevision: null, byes: [] },
  ...{ withdrawn: false, paused: false, removed: false },
});
const won = (seat) => ({ type: 'played', ranks: seat === 0 ? [1, 2] : [2, 1] });
const DRAWN = { type: 'played', ranks: [1, 1] };
const favouriteWins = (first, second) => won(first < second ? 0 : 1);
const sizes = Array.from({ length: 19 }, (_, at) => at + 2);

/** A tournament with no stores, in which everyone is always there. */
async function start(format, players, settings = {}, prepare = () => {}) {
  const entrants = Array.from({ length: players }, (_, at) => entrant(at + 1));
  const dates = { createdAt: new Date(0), endsAt: null, pausedAt: null };
  const tournament = { format, settings, entrants, pairings: [], groupIds: [], ending: null, ...dates };
  const hall = {
    pairSwiss: async (swiss) => pairRound(swiss),
    async attendance() {
      const all = new Set(entrants.map(({ seed }) => seed));
      return { present: all, free: all, mayMeet: () => true, fewestSeats: 2, restMs: 0 };
    },
  };
  let matches = 0;
  const event = {
    tournament,
    due: () => tournament.pairings.filter(({ status }) => status === 'due'),
    boards: () => event.due().map(({ seeds }) => seeds.join('-')),
    column: (field) => entrants.map(({ seed }) => standingsOf(tournament).get(seed)?.[field] ?? null),
    async change(work) {
      work(tournament);
      await moveOn(tournament, hall);
    },
    /** `play` gets the seeds in seat order, and says how their match ends. */
    play: (play, pairings = event.due()) =>
      event.change(() => {
        for (const pairing of pairings) {
          const ending = play(...inSeatOrder(tournament, pairing, pairing.matchIds.length, pairing.seeds));
          pairing.matchIds = [...pairing.matchIds, `match-${++matches}`];
          conclude(tournament, pairing, { isShort: false, endedAt: Date.now(), ...ending }, 2);
        }
      }),
    async playOut(play) {
      while (event.due().length > 0) {
        const playing = event.due().flatMap(({ seeds }) => seeds);
        expect(new Set(playing).size).toBe(playing.length);
        await event.play(play);
      }
      expect(tournament.status).toBe('finished');
      return { ...event, ...tournament, matches, ranks: event.column('rank') };
    },
    void: (pairing) => event.change(() => voidMatch(tournament, pairing, pairing.matchIds.at(-1))),
  };
  await event.change(() => {
    prepare(entrants, tournament);
    begin(tournament);
  });
  return event;
}

const playOut = async (format, players, play, settings, prepare) =>
  (await start(format, players, settings, prepare)).playOut(play);

describe('a knockout', () => {
  test('gives the byes to the best seeds', async () => {
    const { pairings, ranks } = await playOut('knockout', 5, favouriteWins);
    expect(pairings.map(({ seeds }) => seeds.join('-'))).toEqual(['1-0', '4-5', '2-0', '3-0', '1-4', '2-3', '1-2']);
    expect(ranks).toEqual([1, 2, 3, 3, 5]);
  });

  test.each(sizes)('of %i takes one match fewer, and keeps the best two for the final', async (players) => {
    const { pairings, matches } = await playOut('knockout', players, favouriteWins);
    expect([matches, pairings.at(-1).seeds]).toEqual([players - 1, [1, 2]]);
  });

  test('replays a draw with the seats swapped, and in the end favours the better seed', async () => {
    const seatings = [];
    const { pairings } = await playOut('knockout', 2, (...seeds) => seatings.push(seeds.join()) && DRAWN);
    expect(seatings).toEqual(['1,2', '2,1', '1,2']);
    expect(pairings[0]).toMatchObject({ winner: 1, reason: 'seed' });
  });

  test('gives a replay to whoever wins it, whatever their seat', async () => {
    expect((await playOut('knockout', 2, (first) => (first === 1 ? DRAWN : won(0)))).ranks).toEqual([2, 1]);
  });

  test('goes on when both players of a pairing have gone', async () => {
    const leave = ([first, , , fourth]) => {
      first.withdrawn = fourth.withdrawn = true;
    };
    const { pairings, ranks } = await playOut('knockout', 4, favouriteWins, {}, leave);
    expect(pairings.at(-1)).toMatchObject({ winner: 2, reason: 'bye' });
    expect(ranks).toEqual([3, 1, 3, 3]);
  });

  test.each([
    ['22', 2],
    ['122', 2],
    ['1=1', 1],
    ['1==', 1],
    ['12=2', 2],
  ])('stops a best of three after the winners %s', async (winners, winner) => {
    const left = [...winners];
    const play = (first) => (left[0] === '=' ? left.shift() && DRAWN : won(Number(left.shift()) === first ? 0 : 1));
    expect(await playOut('knockout', 2, play, { bestOf: 3 })).toMatchObject({
      matches: winners.length,
      winnerSeeds: [winner],
    });
  });

  test('plays for third place', async () => {
    expect((await playOut('knockout', 6, favouriteWins, { thirdPlace: true })).ranks).toEqual([1, 2, 3, 4, 5, 5]);
  });

  test.each(sizes)('of %i with double elimination puts nobody out before a second loss', async (players) => {
    const losses = Array(players).fill(0);
    let count = players;
    const play = (...seeds) => {
      const seat = (++count * count) % 7 < 2 ? 0 : 1;
      losses[seeds[1 - seat] - 1]++;
      return won(seat);
    };
    const { ranks } = await playOut('knockout', players, play, { doubleElimination: true });
    expect(losses.map((lost) => lost < 2)).toEqual(ranks.map((rank) => rank === 1));
    expect(Math.max(...losses)).toBe(2);
    expect(ranks).toEqual(ranks.map((rank) => 1 + ranks.filter((other) => other < rank).length));
  });

  test('repeats the final of a double elimination that the unbeaten player loses', async () => {
    const winners = [1, 2, 2];
    const play = (first) => won(winners.shift() === first ? 0 : 1);
    expect(await playOut('knockout', 2, play, { doubleElimination: true })).toMatchObject({
      matches: 3,
      ranks: [2, 1],
    });
  });

  test('plays a voided match again while it can, and has no champion after a voided final', async () => {
    const event = await start('knockout', 4);
    await event.play(favouriteWins);
    await event.void(event.tournament.pairings[0]);
    expect(event.boards()).toEqual(['1-4']);
    const { pairings } = await event.playOut((first) => won(first === 4 ? 0 : 1));
    await event.void(pairings[1]);
    expect(event.tournament.winnerSeeds).toEqual([4]);
    await event.void(pairings[2]);
    expect([event.tournament.winnerSeeds, event.column('rank')]).toEqual([[], [3, 2, 3, 2]]);
  });

  test('follows a correction, unless a later result rests on it', async () => {
    const event = await start('knockout', 4);
    const [semi, , final] = event.tournament.pairings;
    await event.play(favouriteWins);
    await event.change((tournament) => setResult(tournament, semi, { winner: 4 }));
    expect(event.boards()).toEqual(['4-2']);
    await event.playOut(favouriteWins);
    expect(() => setResult(event.tournament, semi, { winner: 1 })).toThrow('A later pairing rests');
    expect(() => setResult(event.tournament, final, { winner: null })).toThrow('needs a winner');
    await event.change((tournament) => replayPairing(tournament, final));
    await event.change((tournament) => setResult(tournament, semi, { winner: 1 }));
    expect([event.tournament.status, event.boards()]).toEqual(['running', ['1-2']]);
  });

  test('holds a result that leads to a played final through a forfeit, against a correction and a void', async () => {
    const event = await start('knockout', 8);
    const [quarter, , , , semi] = event.tournament.pairings;
    await event.play(favouriteWins);
    await event.change(({ entrants }) => Object.assign(entrants[0], { withdrawn: true }));
    await event.play(favouriteWins);
    await event.play(() => DRAWN);
    expect(() => setResult(event.tournament, quarter, { winner: 8 })).toThrow('A later pairing rests');
    await event.void(quarter);
    expect([event.boards(), semi.seeds, semi.winner]).toEqual([['4-2'], [1, 4], 4]);
  });

  test('that is cut short goes to whoever got furthest', async () => {
    const event = await start('knockout', 4);
    await event.play(() => won(1), event.due().slice(0, 1));
    await event.change((tournament) => finish(tournament, 'organiser'));
    expect([event.tournament.winnerSeeds, event.column('rank')]).toEqual([[4], [4, 2, 2, 1]]);
  });
});

describe('a round robin', () => {
  test.each(sizes)('of %i pairs everyone once, and shares out the first seat', async (players) => {
    const { pairings, ranks } = await playOut('round-robin', players, favouriteWins);
    expect(new Set(pairings.map(({ seeds }) => seeds.toSorted().join())).size).toBe((players * (players - 1)) / 2);
    expect(pairings).toHaveLength((players * (players - 1)) / 2);
    expect(ranks).toEqual(ranks.map((_, at) => at + 1));
    const firsts = ranks.map((seed) => pairings.filter(({ seeds }) => seeds[0] === seed).length);
    expect(Math.max(...firsts) - Math.min(...firsts)).toBeLessThanOrEqual(1);
  });

  test('that is double has everyone meet in both seats', async () => {
    const { pairings } = await playOut('round-robin', 3, favouriteWins, { doubleRound: true });
    expect(pairings.map(({ seeds }) => seeds.join('')).sort()).toEqual(['12', '13', '21', '23', '31', '32']);
  });

  test('gives half a point for a draw, and shares a rank that nothing separates', async () => {
    const { column, ranks } = await playOut('round-robin', 3, () => DRAWN);
    expect([...column('points'), ...ranks]).toEqual(Array(6).fill(1));
  });

  test('breaks a tie by the strength of those beaten', async () => {
    const beats = ['2>1', '1>3', '1>4', '2>3', '4>2', '3>4'];
    expect((await playOut('round-robin', 4, (a, b) => won(beats.includes(`${a}>${b}`) ? 0 : 1))).ranks).toEqual([
      2, 1, 4, 3,
    ]);
  });

  test.each([
    [1, [null, 2, 1, 0]],
    [2, [2, 2, 2, 0]],
  ])('counts the games of one who withdraws after %i of three only from half on', async (rounds, points) => {
    const event = await start('round-robin', 4);
    for (let round = 0; round < rounds; round++) await event.play(favouriteWins);
    await event.change(({ entrants }) => Object.assign(entrants[0], { withdrawn: true }));
    expect((await event.playOut(favouriteWins)).column('points')).toEqual(points);
  });

  test('takes back a voided point, and gives no title to one who is disqualified', async () => {
    const event = await playOut('round-robin', 3, favouriteWins);
    await event.void(event.pairings.find(({ seeds }) => !seeds.includes(2)));
    expect(event.column('points')).toEqual([1, 1, 0]);
    await event.change(({ entrants }) => Object.assign(entrants[0], { removed: true }));
    expect([event.tournament.winnerSeeds, event.column('rank')]).toEqual([[2], [null, 1, 2]]);
  });
});

describe('a Swiss', () => {
  test('takes a requested bye, a latecomer by rating, and a withdrawal', async () => {
    const event = await start('swiss', 6, { rounds: 2 }, (entrants) => entrants[1].byes.push(1));
    expect([event.boards(), event.column('points')]).toEqual([
      ['1-4', '5-3'],
      [0, 0.5, 0, 0, 0, 1],
    ]);
    await event.change(({ entrants }) => {
      entrants.push({ ...entrant(7), seed: 7, skill: 0 });
      entrants[4].withdrawn = true;
    });
    await event.playOut(favouriteWins);
    const second = event.tournament.pairings.filter(({ round }) => round === 2).flatMap(({ seeds }) => seeds);
    expect(second.sort()).toEqual([1, 2, 3, 4, 6, 7]);
  });

  test('that is finished counts no bye of a round that was not played', async () => {
    const event = await start('swiss', 3, { rounds: 3 });
    await event.play(favouriteWins);
    await event.change((tournament) => finish(tournament, 'organiser'));
    expect(event.column('points')).toEqual([1, 0, 1]);

    const unplayed = await start('swiss', 3, { rounds: 3 });
    await unplayed.change((tournament) => finish(tournament, 'organiser'));
    expect([unplayed.column('points'), unplayed.tournament.winnerSeeds]).toEqual([[0, 0, 0], []]);
  });

  test('waits for those on a break when the others have all met', async () => {
    const event = await start('swiss', 4, { rounds: 3 });
    const setBreak = (paused) =>
      event.change(({ entrants }) => {
        entrants[1].paused = entrants[3].paused = paused;
      });
    await setBreak(true);
    await event.play(favouriteWins);
    expect([event.tournament.status, event.boards()]).toEqual(['running', []]);
    await setBreak(false);
    expect(event.boards()).toHaveLength(2);
  });

  test('says so when no legal round is left', async () => {
    expect(await playOut('swiss', 4, favouriteWins, { rounds: 5 })).toMatchObject({
      ending: 'no-legal-round',
      winnerSeeds: [1],
    });
  });

  test('waits between rounds while paused, and can pair a round again after a correction', async () => {
    const event = await start('swiss', 4, { rounds: 3 });
    await event.change((tournament) => setPaused(tournament, true));
    await event.play(favouriteWins);
    expect(event.boards()).toEqual([]);
    await event.change((tournament) => setPaused(tournament, false));
    expect(event.boards()).toEqual(['2-1', '3-4']);
    await event.change((tournament) => setResult(tournament, tournament.pairings[0], { winner: 3 }));
    await event.change(unpairRound);
    expect(event.due()[0].seeds.toSorted()).toEqual([2, 3]);
    await event.play(favouriteWins, event.due().slice(1));
    expect(() => unpairRound(event.tournament)).toThrow('has been played');
  });
});

describe('an arena', () => {
  const firstSeedWins = (first) => won(first === 1 ? 0 : 1);

  test('doubles the points after two wins, and gives none for a short draw or a run of draws', async () => {
    const event = await start('arena', 2, { minutes: 5, seats: 2 });
    for (let wins = 0; wins < 3; wins++) await event.play(firstSeedWins);
    for (const ending of [DRAWN, DRAWN]) await event.play(() => ending);
    await event.play(firstSeedWins);
    await event.play(() => ({ ...DRAWN, isShort: true }));
    expect(event.column('scores')).toEqual([
      [2, 2, 4, 2, 0, 2, 0],
      [0, 0, 0, 1, 0, 0, 0],
    ]);
    expect(event.tournament.pairings.slice(0, 4).map(({ seeds }) => seeds[0])).toEqual([1, 2, 1, 2]);
  });

  test('pairs neighbours, and nobody twice running while another could come', async () => {
    const event = await start('arena', 4, { minutes: 5, seats: 2 });
    const [top, bottom] = event.due();
    await event.play(favouriteWins, [top]);
    expect(event.boards()).toEqual(['3-4']);
    await event.play(favouriteWins, [bottom]);
    expect(event.due().map(({ seeds }) => seeds.toSorted().join())).toEqual(['1,3', '2,4']);
  });

  test.each([
    ['three players', [null, null, null]],
    ['one against two', ['red', 'blue', 'blue']],
  ])('of %s goes on, and repeats an opponent only for one who has no other', async (_, sides) => {
    const event = await start('arena', 3, { minutes: 5, seats: 2 }, (entrants) => {
      for (const [at, one] of entrants.entries()) one.groupId = sides[at];
    });
    for (let match = 0; match < 8; match++) await event.play(favouriteWins);
    const { pairings } = event.tournament;
    expect(pairings).toHaveLength(9);
    for (const seed of sides[0] ? [1] : [1, 2, 3]) {
      const met = pairings.flatMap(({ seeds }) => (seeds.includes(seed) ? seeds.filter((one) => one !== seed) : []));
      expect(met.filter((opponent, at) => opponent === met[at - 1])).toEqual([]);
    }
  });

  test('gives points by place, and as many at a short table as at a full one', async () => {
    const event = await start('arena', 7, { minutes: 5, seats: 4 });
    expect(event.boards()).toEqual(['1-2-3-4', '5-6-7']);
    await event.play((...seeds) => ({ type: 'played', ranks: seeds.length === 4 ? [1, 2, 2, 4] : [1, 2, 3] }));
    expect(event.column('points')).toEqual([6, 3, 3, 0, 6, 3, 0]);
  });

  test('pauses one who does not play, stops its clock in a pause, and counts no match after the bell', async () => {
    vi.useFakeTimers();
    const event = await start('arena', 3, { minutes: 5, seats: 2 });
    await event.play(() => ({ type: 'spoilt', seat: 1 }));
    expect(event.tournament.entrants[1].paused).toBe(true);
    await event.change((tournament) => setPaused(tournament, true));
    vi.advanceTimersByTime(10 * 60_000);
    await event.change((tournament) => setPaused(tournament, false));
    expect(event.tournament.status).toBe('running');
    vi.advanceTimersByTime(5 * 60_000 + 1);
    await event.play((first) => won(first === 3 ? 0 : 1));
    expect([event.tournament.ending, event.column('points')]).toEqual(['time', [2, 0, 0]]);
  });

  test('that is a battle pairs across groups, and adds up each group’s best', async () => {
    const event = await start('arena', 4, { minutes: 5, seats: 2, scorers: 1 }, (entrants, tournament) => {
      tournament.groupIds = ['blue', 'red'];
      for (const [at, one] of entrants.entries()) one.groupId = at < 2 ? 'red' : 'blue';
    });
    expect(event.boards()).toEqual(['1-3', '2-4']);
    await event.play(favouriteWins);
    expect(battleOf(event.tournament, standingsOf(event.tournament))).toEqual([
      { groupId: 'red', points: 2, rank: 1 },
      { groupId: 'blue', points: 0, rank: 2 },
    ]);
  });
});
