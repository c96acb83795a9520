// The queue: the cost of a pass, rating gap against wait, and the time to a match. Run with `npx tsx tests/bench/queue.ts`.
import { secureRandom } from '@ludoteca/engine';
import { startTestStores } from '@ludoteca/local-stores/testing';
import { withMatchStore } from '@ludoteca/match-store';
import { openKit, readConfig } from '@ludoteca/service-kit';
import { testEnvironment } from '@ludoteca/service-kit/testing';
import { config } from '../../services/matchmaking/src/config';
import { openLobby } from '../../services/matchmaking/src/lobby';
import { Matcher, PASS_EVERY_MS, policyOf } from '../../services/matchmaking/src/queue/matcher';
import { type Candidate, formGroups } from '../../services/matchmaking/src/queue/pairing';
import { keys } from '../../services/matchmaking/src/store/keys';
import { startClub } from '../support/club';

const DUEL = { min: 2, max: 2 };
const random = secureRandom('1'.repeat(64), 0);
const uniform = (): number => (1 + random.int(1_000_000)) / 1_000_001;

const stores = await startTestStores();
const settings = readConfig(config, testEnvironment(stores, { LUDOTECA_ABSENCE_SECONDS: '3600' }));
const policy = policyOf(settings);

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

/** Skill is normal, around 1500 with a deviation of 300. One player in twenty blocks five others. */
function candidate(index: number, crowd: number, since: number): Candidate {
  const skill = 1500 + 300 * Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const someone = (): string => `user-${random.int(crowd)}`;
  const blocked = new Set(index % 20 === 0 ? Array.from({ length: 5 }, someone) : []);
  return {
    userId: `user-${index}`,
    skill,
    since,
    provisional: false,
    blocked,
    lastOpponents: [someone()],
    isBotAccount: false,
    meetsBotAccounts: false,
  };
}

/** The median CPU time of 15 runs, after one to warm up. */
async function cpuMs(work: () => unknown): Promise<number> {
  const times = [];
  for (let run = 0; run <= 15; run++) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
  }
  return quantile(times.slice(1), 0.5);
}

async function pairingCost(): Promise<void> {
  const rows = [];
  for (const tickets of [10_000, 30_000, 100_000]) {
    const crowd = Array.from({ length: tickets }, (_, index) => candidate(index, tickets, -random.int(20_000)));
    for (const seats of [2, 8]) {
      const ms = await cpuMs(() => formGroups(crowd, { min: 2, max: seats }, policy, 0));
      const nsPerNLogN = Math.round((ms * 1e6) / (tickets * Math.log2(tickets)));
      rows.push({ tickets, seats, cpuMs: Number(ms.toFixed(1)), nsPerNLogN });
    }
  }
  console.table(rows);
}

/** The tickets are too far apart to be matched, so each pass reads and weighs them all. */
async function wholePassCost(tickets: number): Promise<void> {
  const kit = await withMatchStore(await openKit('matchmaking', settings));
  const writes = kit.redis.pipeline();
  for (let index = 0; index < tickets; index++) {
    const { blocked, ...ticket } = { ...candidate(index, tickets, Date.now()), skill: index * 1e6 };
    const stored = { ...ticket, game: 'trio', mode: 'duel', tokenHash: 'f'.repeat(64) };
    writes.hset(keys.tickets, ticket.userId, JSON.stringify(stored)).zadd(keys.online, Date.now() * 2, ticket.userId);
    if (blocked.size > 0)
      writes.hset(keys.ignores, ticket.userId, JSON.stringify({ muted: [], blocked: [...blocked] }));
  }
  await writes.exec();
  const matcher = new Matcher(await openLobby(kit));
  const ms = await cpuMs(() => matcher.pass());
  console.log(
    `A whole pass over ${matcher.sizes[0]?.waiting} tickets in Redis: ${ms.toFixed(1)} ms of the service's CPU`,
  );
  await kit.life.stop();
}

/** 4,000 players arrive at random, in simulated time. */
function gapAgainstWait(arrivalsPerMinute: number): object[] {
  const matched: { waitMs: number; gap: number }[] = [];
  let waiting: Candidate[] = [];
  let [arrived, nextArrival] = [0, 0];
  for (let now = 0; arrived < 4000; now = Math.min(now + PASS_EVERY_MS, nextArrival)) {
    if (now >= nextArrival) {
      waiting.push(candidate(arrived++, 4000, now));
      nextArrival = now - (60_000 / arrivalsPerMinute) * Math.log(uniform());
    }
    for (const group of formGroups(waiting, DUEL, policy, now)) {
      const skills = group.map(({ skill }) => skill);
      matched.push(
        ...group.map(({ since }) => ({ waitMs: now - since, gap: Math.max(...skills) - Math.min(...skills) })),
      );
      waiting = waiting.filter((one) => !group.includes(one));
    }
  }
  const bands = [
    [0, 1],
    [1, 5],
    [5, 15],
    [15, Number.POSITIVE_INFINITY],
  ] as const;
  return bands.flatMap(([from, to]) => {
    const gaps = matched
      .filter(({ waitMs }) => waitMs >= from * 1000 && waitMs < to * 1000)
      .map(({ gap }) => Math.round(gap));
    const percent = Number(((100 * gaps.length) / matched.length).toFixed(1));
    const figures = { percent, medianGap: quantile(gaps, 0.5), p95Gap: quantile(gaps, 0.95) };
    return gaps.length > 0 ? { arrivalsPerMinute, waitSeconds: `${from} to ${to}`, ...figures } : [];
  });
}

/** On a whole club, from the second player's request until their socket names a match that exists. */
async function timeToMatch(pairs: number): Promise<void> {
  const club = await startClub();
  const times = [];
  try {
    for (let pair = 0; pair < pairs; pair++) {
      const [first, second] = [await club.guest(), await club.guest()];
      const lobby = second.client.joinLobby();
      await new Promise((resolve) => lobby.changed.listen(({ queue }) => queue && resolve(queue)));
      await first.client.queue.join({ game: 'trio', mode: 'duel' });
      const start = performance.now();
      await Promise.all([new Promise(lobby.matches.listen), second.client.queue.join({ game: 'trio', mode: 'duel' })]);
      times.push(performance.now() - start);
      lobby.close();
    }
  } finally {
    await club.stop();
  }
  const [median, p95, slowest] = [0.5, 0.95, 1].map((share) => Math.round(quantile(times, share)));
  console.log(`Time to a match over ${pairs} pairs: median ${median} ms, p95 ${p95} ms, slowest ${slowest} ms`);
}

await pairingCost();
await wholePassCost(10_000).finally(() => stores.stop());
console.table([4, 60, 600].flatMap(gapAgainstWait));
await timeToMatch(50);
