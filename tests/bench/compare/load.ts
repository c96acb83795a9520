import { setTimeout as sleep } from 'node:timers/promises';
import { fastRandom } from '@ludoteca/engine';
import { cpuMs } from './usage';

/** Two connected players. `move` plays for whoever is to act, and `onSeen` is called when the opponent has it. */
export interface Duel {
  move(): void;
  onSeen(): void;
}

export interface Racer {
  hold(input: number): void;
}

const OPENING_AT_ONCE = 20;
const DRAIN_PATIENCE_MS = 20_000;
const INPUT_EVERY_MS = 200;

export async function openMany<T>(count: number, open: () => Promise<T>): Promise<T[]> {
  const opened: T[] = [];
  while (opened.length < count) {
    opened.push(...(await Promise.all(Array.from({ length: Math.min(OPENING_AT_ONCE, count - opened.length) }, open))));
  }
  return opened;
}

/** Makes so many moves, each as soon as the last is seen. */
export async function playOn(duel: Duel, moves: number): Promise<void> {
  for (let made = 0; made < moves; made++) {
    await new Promise<void>((resolve) => {
      duel.onSeen = resolve;
      duel.move();
    });
  }
}

/** Every duel moves as fast as it is answered. Gives the processes' CPU for each move, in microseconds. */
export async function saturate(duels: readonly Duel[], pids: readonly number[], forMs: number): Promise<number> {
  const before = cpuMs(pids);
  const stopAt = performance.now() + forMs;
  let moves = 0;
  let moving = duels.length;
  for (const duel of duels) {
    duel.onSeen = () => {
      moves++;
      if (performance.now() < stopAt) duel.move();
      else moving--;
    };
    duel.move();
  }
  await sleep(forMs);
  await drained(() => moving);
  return (1000 * (cpuMs(pids) - before)) / moves;
}

/**
 * Moves at a steady rate, duel after duel. Gives each move's time to the opponent, in milliseconds. One that has to wait
 * for its duel's last move counts that wait too, so a stall is not hidden.
 */
export async function pace(duels: readonly Duel[], perSecond: number, forMs: number): Promise<number[]> {
  const latencies: number[] = [];
  const askedAt = duels.map((duel) => {
    const times: number[] = [];
    duel.onSeen = () => {
      latencies.push(performance.now() - (times.shift() ?? 0));
      if (times.length > 0) duel.move();
    };
    return times;
  });
  const total = Math.floor((perSecond * forMs) / 1000);
  const start = performance.now();
  for (let asked = 0; asked < total; await sleep(1)) {
    for (; asked < Math.min(total, ((performance.now() - start) * perSecond) / 1000); asked++) {
      const index = asked % duels.length;
      if (askedAt[index]?.push(performance.now()) === 1) duels[index]?.move();
    }
  }
  await drained(() => total - latencies.length);
  return latencies;
}

/** Each racer takes a new random input five times a second, and out of step with the others in its room. */
export async function steer(racers: readonly Racer[], inputBits: number, forMs: number): Promise<void> {
  const random = fastRandom(1);
  const shuffled = random.shuffle(racers);
  const start = performance.now();
  for (let sent = 0; performance.now() - start < forMs; await sleep(5)) {
    for (; sent < ((performance.now() - start) * racers.length) / INPUT_EVERY_MS; sent++) {
      shuffled[sent % racers.length]?.hold(random.int(2 ** inputBits));
    }
  }
}

async function drained(outstanding: () => number): Promise<void> {
  const giveUpAt = performance.now() + DRAIN_PATIENCE_MS;
  while (outstanding() > 0) {
    if (performance.now() > giveUpAt) throw new Error(`${outstanding()} moves never reached the opponent.`);
    await sleep(20);
  }
}
