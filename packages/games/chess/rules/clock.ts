import type { MatchTime } from '@ludoteca/engine';
import { type BySide, opponentOf, type Side, withSide } from './sides';

export const MAX_INITIAL_SECONDS = 24 * 60 * 60;
export const MAX_INCREMENT_SECONDS = 60 * 60;
export const GIFT_MS = 15_000;

// A client can fake lag by answering pings late. So refunds come out of an allowance that refills slowly: a burst of
// real lag is covered, and a cheat gains at most the refill on each move.
export const MAX_REFUND_MS = 1000;
export const LAG_ALLOWANCE_MS = 3000;
export const LAG_REFILL_MS = 300;

/** What each side has when the clock is all increment. */
const LEAST_START_MS = 3000;

export interface Clock {
  initialMs: number;
  incrementMs: number;
  /** What each side had at `since`. */
  remainingMs: BySide<number>;
  /** When the present turn began. */
  since: MatchTime;
  /** What the mover had left after each move. */
  history: readonly number[];
  lagAllowanceMs: BySide<number>;
  /** The round trip measured at each side's last move. */
  lastLagMs: BySide<number>;
}

export function newClock({ initial, increment }: { initial: number; increment: number }): Clock {
  const [initialMs, incrementMs] = [Math.ceil(initial * 1000), Math.ceil(increment * 1000)];
  const startMs = initialMs || Math.max(incrementMs, LEAST_START_MS);
  return {
    initialMs,
    incrementMs,
    remainingMs: [startMs, startMs],
    since: 0,
    history: [],
    lagAllowanceMs: [LAG_ALLOWANCE_MS, LAG_ALLOWANCE_MS],
    lastLagMs: [0, 0],
  };
}

/** Each side's first move is free, so that nobody loses time to a page that is still loading. */
export function isRunning({ history }: Pick<Clock, 'history'>): boolean {
  return history.length >= 2;
}

/** Waits as long past zero as the mover's lag would be refunded, since their move may be on its way. */
export function flagFallsAt(clock: Clock, mover: Side): MatchTime {
  return clock.since + clock.remainingMs[mover] + refundable(clock, mover, clock.lastLagMs[mover]);
}

/** The clock once the mover has pressed it, or null if their time had run out. */
export function press(clock: Clock, mover: Side, now: MatchTime, oneWayLagMs: number): Clock | null {
  // The opponent's move had to reach the mover, and the answer had to come back.
  const lagMs = 2 * oneWayLagMs;
  const elapsedMs = isRunning(clock) ? now - clock.since : 0;
  const refundMs = Math.min(elapsedMs, refundable(clock, mover, lagMs));
  const leftMs = clock.remainingMs[mover] - elapsedMs + refundMs;
  if (leftMs <= 0) return null;
  const remainingMs = leftMs + (isRunning(clock) ? clock.incrementMs : 0);
  const allowanceMs = Math.min(LAG_ALLOWANCE_MS, clock.lagAllowanceMs[mover] - refundMs + LAG_REFILL_MS);
  return {
    ...clock,
    remainingMs: withSide(clock.remainingMs, mover, remainingMs),
    since: now,
    history: [...clock.history, remainingMs],
    lagAllowanceMs: withSide(clock.lagAllowanceMs, mover, allowanceMs),
    lastLagMs: withSide(clock.lastLagMs, mover, lagMs),
  };
}

/** Charges the mover up to `now`, when the match ends in their turn. */
export function stop(clock: Clock, mover: Side, now: MatchTime): Clock {
  const leftMs = clock.remainingMs[mover] - (isRunning(clock) ? now - clock.since : 0);
  return { ...clock, remainingMs: withSide(clock.remainingMs, mover, Math.max(0, leftMs)), since: now };
}

export function addGift(clock: Clock, receiver: Side): Clock {
  return { ...clock, remainingMs: withSide(clock.remainingMs, receiver, clock.remainingMs[receiver] + GIFT_MS) };
}

/** What each side had after so many moves. `mover` is the side to move then. */
function timesAfter(
  { history, remainingMs }: Pick<Clock, 'history' | 'remainingMs'>,
  plies: number,
  mover: Side,
): BySide<number> {
  // The first move is free, so its entry is the starting time.
  const startMs = history[0] ?? remainingMs[mover];
  const moverMs = history[plies - 2] ?? startMs;
  return withSide([moverMs, moverMs], opponentOf(mover), history[plies - 1] ?? startMs);
}

export function windBack(clock: Clock, plies: number, mover: Side, now: MatchTime): Clock {
  return { ...clock, remainingMs: timesAfter(clock, plies, mover), history: clock.history.slice(0, plies), since: now };
}

function refundable(clock: Clock, side: Side, lagMs: number): number {
  return Math.min(lagMs, MAX_REFUND_MS, clock.lagAllowanceMs[side]);
}
