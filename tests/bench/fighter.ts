// The fighter's figures. All but the rollback's time depend only on the seeds.
//   npx tsx tests/bench/fighter.ts balance [MATCHES_PER_PAIR]
//   npx tsx tests/bench/fighter.ts ladder
//   npx tsx tests/bench/fighter.ts rollback
//   npx tsx tests/bench/fighter.ts online
import { fastRandom, type Input, openingState, Run } from '@ludoteca/engine';
import { playOverLinks } from '@ludoteca/engine/conformance';
import { bots } from '../../packages/games/fighter/bots';
import type { Level } from '../../packages/games/fighter/bots/skills';
import type { Fight } from '../../packages/games/fighter/rules/state';
import { botWorld, hardPilots, ROUGH_LINK } from '../../packages/games/fighter/testing/online';

const FIGHTERS = ['brom', 'mara', 'volta', 'zeca'];
const ROLLBACK_TICKS = 12;

const pairing = (index: number): [string, string] => [
  FIGHTERS[index % 4] as string,
  FIGHTERS[(index >> 2) % 4] as string,
];
const percent = (share: number) => Math.round(1000 * share) / 10;

/** The first seat's score: 1, 0 or a half. */
async function play(fighters: [string, string], levels: readonly Level[], seed: number): Promise<number> {
  const world = await botWorld({ fighters }, seed);
  const fight = openingState(world);
  const pilots = levels.map((level, seat) => bots[level].start(seat, world.assets, fastRandom(2 * seed + seat)));
  while (fight.phase !== 'over')
    world.rules.step(
      fight,
      pilots.map((pilot) => pilot.input(fight)),
      world.assets,
    );
  return (1 + Math.sign(fight.wins[0] - fight.wins[1])) / 2;
}

async function balance(): Promise<void> {
  const matches = Number(process.argv[3] ?? 100);
  const shares = new Map<string, number>();
  let seed = 0;
  for (const [at, first] of FIGHTERS.entries()) {
    for (const second of FIGHTERS.slice(at + 1)) {
      let won = 0;
      for (let match = 0; match < matches; match++) won += await play([first, second], ['hard', 'hard'], ++seed);
      shares.set(`${first} ${second}`, won / matches).set(`${second} ${first}`, 1 - won / matches);
    }
  }
  for (const fighter of FIGHTERS) {
    const row = FIGHTERS.flatMap((other) => shares.get(`${fighter} ${other}`) ?? []);
    console.log(fighter, row.map(percent), 'overall', percent(row.reduce((a, b) => a + b) / row.length));
  }
}

async function ladder(): Promise<void> {
  const matches = 96;
  for (const levels of [
    ['normal', 'easy'],
    ['hard', 'normal'],
  ] as const) {
    let won = 0;
    for (let match = 0; match < matches; match++) won += await play(pairing(match), levels, match);
    console.log(`${levels.join(' against ')}: ${percent(won / matches)}% of ${matches}`);
  }
}

/** Restores a snapshot and replays, from each tick of a match between the two fighters with most Lua. */
async function rollback(): Promise<void> {
  const world = await botWorld({ fighters: ['volta', 'brom'] }, 1);
  const { rules, assets } = world;
  const [fight, pilots] = [openingState(world), hardPilots(world)];
  const history: { before: Fight; inputs: Input[] }[] = [];
  while (fight.phase !== 'over') {
    const inputs = pilots.map((pilot) => pilot.input(fight));
    history.push({ before: rules.clone(fight), inputs });
    rules.step(fight, inputs, assets);
  }
  const windows = history.slice(0, -ROLLBACK_TICKS).map((_, start) => history.slice(start, start + ROLLBACK_TICKS));
  const varsOf = (at?: { before: Fight }) => JSON.stringify(at?.before.fighters.map(({ vars }) => vars));
  const withLua = windows.filter(
    (window) => window[0]?.before.phase === 'fight' && varsOf(window[0]) !== varsOf(window.at(-1)),
  );
  for (const [name, chosen] of Object.entries({ 'every window': windows, 'windows that call Lua': withLua })) {
    const started = process.cpuUsage();
    const passes = Math.ceil(15_000 / chosen.length);
    for (let pass = 0; pass < passes; pass++) {
      for (const window of chosen) {
        const restored = rules.clone(window[0]?.before as Fight);
        for (const { inputs } of window) rules.step(restored, inputs, assets);
      }
    }
    const { user, system } = process.cpuUsage(started);
    console.log(`${name} (${chosen.length}): ${Math.round((user + system) / passes / chosen.length)} µs of CPU`);
  }
}

async function online(): Promise<void> {
  const totals = { matches: 100, resyncs: 0, badReplays: 0, rollbacks: 0, ticks: 0 };
  for (let match = 0; match < totals.matches; match++) {
    const world = await botWorld({ fighters: pairing(match), rounds: 1 }, match);
    const onFrame = ({ corrected }: { corrected: boolean }) => {
      totals.rollbacks += Number(corrected);
    };
    const players = hardPilots(world).map((pilot) => ({ pilot, link: ROUGH_LINK, onFrame }));
    const { server, clients, changes } = playOverLinks(world, players, match);
    const replay = new Run(world);
    replay.play(changes, server.tick);
    totals.resyncs += clients.reduce((sum, { resyncs }) => sum + resyncs, 0);
    totals.badReplays += Number(replay.checksum() !== server.checksum());
    totals.ticks += server.tick;
  }
  console.log(totals);
}

const chosen = { balance, ladder, rollback, online }[process.argv[2] ?? ''];
if (!chosen) throw new Error('Name a benchmark: balance, ladder, rollback or online.');
await chosen();
