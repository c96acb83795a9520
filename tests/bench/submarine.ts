// The Submarine Race's cost in CPU and bytes. Run with `npx tsx tests/bench/submarine.ts`.
import { Run, TICKS_PER_SECOND } from '@ludoteca/engine';
import { CIRCUITS, courseOf } from '../../packages/games/submarine/rules/courses';
import { longestStep, POOR_LINK, raceOnline } from '../../packages/games/submarine/testing/online';
import { playBots, raceOn } from '../../packages/games/submarine/testing/races';

const MAX_TICK_MICROSECONDS = 20;
const MAX_BYTES_PER_SECOND = 500;
const ROUNDS = 9;

function cpuMicroseconds(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

const median = (work: () => void): number =>
  Array.from({ length: ROUNDS }, () => cpuMicroseconds(work)).sort((a, b) => a - b)[(ROUNDS - 1) / 2] ?? 0;
const rounded = (value: number): number => Number(value.toFixed(1));

const rows = CIRCUITS.map((circuit) => {
  const buildMicroseconds = cpuMicroseconds(() => courseOf(circuit));
  // Bots of one rank finish together, so all eight are racing on nearly every tick that is timed.
  const field = Array(8).fill('pilot');
  const race = raceOn(circuit, { seats: 8 });
  const changes = playBots(race, field);
  const racingTicks = race.tick - race.state.startTick;
  const online = raceOnline(circuit, POOR_LINK);
  const mostBytes = Math.max(...online.clients.map(({ bytesReceived }) => bytesReceived));
  return {
    circuit,
    buildMs: Math.round(buildMicroseconds / 1000),
    tickMicroseconds: rounded(median(() => new Run(race.world).play(changes, race.tick)) / racingTicks),
    withBots: rounded(median(() => playBots(new Run(race.world), field)) / racingTicks),
    bytesPerSecond: Math.round((mostBytes * TICKS_PER_SECOND) / online.server.tick),
    rawStepPixels: rounded(longestStep(online.trails.map(({ raw }) => raw))),
    drawnStepPixels: rounded(longestStep(online.trails.map(({ drawn }) => drawn))),
  };
});
console.table(rows);

if (rows.some((row) => row.tickMicroseconds >= MAX_TICK_MICROSECONDS || row.bytesPerSecond >= MAX_BYTES_PER_SECOND)) {
  throw new Error(
    `A tick must take under ${MAX_TICK_MICROSECONDS} µs, and a client get under ${MAX_BYTES_PER_SECOND} B/s.`,
  );
}
