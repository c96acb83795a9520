import type { Game } from '@ludoteca/engine';
import { HEARTBEAT_MS, type Load } from '@ludoteca/match-store';
import type { Config } from '../config';

type Kind = Game['kind'];

/** A move interrupts a match for a moment, so a node that is no fuller than this gives none away. */
const BUSY_SHARE = 0.5;
/** Nor does one that is fuller than another by no more than this, which chance alone can do. */
const UNEVEN_SHARE = 0.2;

/** Matches that wait for room are tried again at every heartbeat. */
const STILL_WAITING_MS = 3 * HEARTBEAT_MS;

/** How many unfinished matches this node has or is loading, against its limits. */
export class Capacity {
  private matches = 0;
  private realtime = 0;
  private readonly turnedAwayAt: Partial<Record<Kind, number>> = {};

  constructor(private readonly config: Config) {}

  get load(): Load {
    return {
      matches: this.matches,
      maxMatches: this.config.LUDOTECA_MAX_MATCHES_PER_NODE,
      realtime: this.realtime,
      maxRealtime: this.config.LUDOTECA_MAX_REALTIME_MATCHES_PER_NODE,
    };
  }

  /** Counts a match, and gives the function that stops counting it. */
  take(kind: Kind): () => void {
    let isCounted = true;
    this.count(kind, 1);
    return () => {
      if (isCounted) this.count(kind, -1);
      isCounted = false;
    };
  }

  /** Call when a match has begun already, and no node has room for it. */
  keepWaiting(kind: Kind): void {
    this.turnedAwayAt[kind] = performance.now();
  }

  /** While it is, a place that falls free is not for a new match. */
  isKeepingWaiting(kind: Kind): boolean {
    return performance.now() - (this.turnedAwayAt[kind] ?? Number.NEGATIVE_INFINITY) < STILL_WAITING_MS;
  }

  private count(kind: Kind, change: number): void {
    this.matches += change;
    if (kind === 'realtime') this.realtime += change;
  }
}

/** Whether a node can take one more match of this kind within `share` of its limits. */
export function hasRoom(load: Load, kind: Kind, share = 1): boolean {
  return load.matches < share * load.maxMatches && (kind === 'turn' || load.realtime < share * load.maxRealtime);
}

export function withMore(load: Load, kind: Kind, count: number): Load {
  return { ...load, matches: load.matches + count, realtime: load.realtime + (kind === 'realtime' ? count : 0) };
}

/** The share that is used of the limit that moving a match of this kind is meant to ease. */
export function fullness(load: Load, kind: Kind): number {
  return kind === 'realtime' ? load.realtime / load.maxRealtime : load.matches / load.maxMatches;
}

export function isBusy(load: Load, kind: Kind): boolean {
  return fullness(load, kind) > BUSY_SHARE;
}

/** A move never leaves the taker the fuller of the two, so no match is ever sent back. */
export function isWorthMoving(kind: Kind, giver: Load, taker: Load): boolean {
  return (
    isBusy(giver, kind) &&
    fullness(giver, kind) - fullness(taker, kind) > UNEVEN_SHARE &&
    fullness(withMore(giver, kind, -1), kind) >= fullness(withMore(taker, kind, 1), kind) &&
    hasRoom(taker, kind)
  );
}
