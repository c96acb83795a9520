import type { Entry, MatchTime, Snapshot } from '@ludoteca/engine';
import type { Redis } from 'ioredis';
import { matchKeys } from './keys';
import * as scripts from './lease-scripts';

/** How far a match was served, which may be well past its last entry. */
export interface Served {
  /** The last wall time at which a node had it. */
  heardAt: number;
  /** Match time then. Without it, the log's own stamps and `heardAt` give it. */
  reached?: MatchTime;
}

export interface Claim extends Served {
  /** Counts the match's leases, so that an earlier holder can write nothing. */
  fence: number;
  /** Whether its clock ran on while it was out of memory. If so, `reached` is match time now. */
  isRunning: boolean;
  snapshot?: Snapshot;
}

/** The status of a match in play, as its node gives it. */
export interface LiveStatus {
  paused: boolean;
  held: readonly string[];
  /** Who must act in a match that is not live, and by what match time. */
  awaited?: readonly { userId: string; dueAt?: MatchTime }[];
  /** Match time now, less any hold. None while it stands still. */
  time?: MatchTime;
  /** The match time at which it must be looked at, even if nobody asks for it. */
  dueAt?: MatchTime;
}

export interface Write {
  /** The number that the next entry will have. */
  seq: number;
  entry?: Entry;
  snapshot?: object;
  /** Left out when it has not changed. */
  status?: LiveStatus | 'ended';
}

export interface FencedWrite extends Write {
  matchId: string;
  fence: number;
}

/** Only a match that is left until it is due keeps its clock running. */
export type Release = 'to-another' | 'until-asked' | 'until-due';

/** One node's right to write matches on one log server. */
export class Leases {
  constructor(
    private readonly server: Redis,
    readonly node: string,
  ) {}

  /** The first heartbeat. It frees whatever the process held under its earlier name. Gives what `renew` does. */
  async open(url: string, earlierNode = ''): Promise<number> {
    return scripts.heartbeat(this.server, this.node, url, 1, earlierNode);
  }

  /**
   * Renews them all, and frees the matches that have fallen due or whose node has lapsed. Gives how many are waiting
   * for a node, or null when this node has lost its own.
   */
  async renew(): Promise<number | null> {
    const waiting = await scripts.heartbeat(this.server, this.node, '', 0, '');
    return waiting < 0 ? null : waiting;
  }

  /** Frees them all now. */
  async handOver(): Promise<void> {
    await scripts.handOver(this.server, this.node);
  }

  /** Takes a match's lease, unless a live node has it. */
  async claim(matchId: string): Promise<Claim | 'busy' | 'ended' | 'absent'> {
    const reply = await scripts.claim(this.server, this.node, matchId);
    if (reply[0] !== 'claimed') return reply[0];
    const [, fence, heardAt, reached, running, snapshot] = reply;
    return {
      fence,
      heardAt: Number(heardAt),
      reached: running ?? (reached === null ? undefined : Number(reached)),
      isRunning: running !== null,
      snapshot: snapshot === null ? undefined : JSON.parse(snapshot),
    };
  }

  async release(matchId: string, how: Release): Promise<void> {
    await scripts.release(this.server, this.node, matchId, how);
  }

  /** Makes each write whose very lease is still held, and whose log ends just before `seq`. Says which it made. */
  async append(writes: readonly FencedWrite[]): Promise<boolean[]> {
    const fields: (string | number)[] = [];
    for (const { matchId, fence, seq, entry, snapshot, status } of writes) {
      fields.push(matchId, fence, seq, json(entry), json(snapshot), json(status));
    }
    return (await scripts.append(this.server, this.node, ...fields)).map(Boolean);
  }

  /** Some matches that have no node. At random, so that nodes adopting together share them out rather than race for each. */
  orphans(limit: number): Promise<string[]> {
    return this.server.zrandmember(matchKeys.orphaned, limit);
  }

  /** Some matches that nobody has asked for in this much club time. */
  parkedFor(idleMs: number, limit: number): Promise<string[]> {
    return scripts.parkedFor(this.server, idleMs, limit);
  }
}

function json(value: unknown): string {
  return value === undefined ? '' : JSON.stringify(value);
}
