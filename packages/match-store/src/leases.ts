import type { Entry, MatchTime, Snapshot } from '@ludoteca/engine';
import type { Redis } from 'ioredis';
import { matchKeys } from './keys';
import * as scripts from './lease-scripts';
import type { Load } from './nodes';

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

export interface FencedWrite {
  matchId: string;
  fence: number;
  write: Write;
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
  async open(url: string, earlierNode = '', load?: Load): Promise<number> {
    return scripts.heartbeat(this.server, this.node, url, 1, earlierNode, json(load));
  }

  /**
   * Renews them all, and frees the matches that have fallen due or whose node has lapsed. Gives how many are waiting
   * for a node, or null when this node has lost its own.
   */
  async renew(load?: Load): Promise<number | null> {
    const waiting = await scripts.heartbeat(this.server, this.node, '', 0, '', json(load));
    return waiting < 0 ? null : waiting;
  }

  /** Frees them all now. */
  async handOver(): Promise<void> {
    await scripts.handOver(this.server, this.node);
  }

  /** Takes a match's lease, unless a live node has it. Without room, leaves it for a node that has, with its clock stopped. */
  async claim(matchId: string, hasRoom = true): Promise<Claim | 'busy' | 'full' | 'ended' | 'absent'> {
    const reply = await scripts.claim(this.server, this.node, matchId, Number(hasRoom));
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

  /** Passes a lease to the node at this address, or to any if that one has gone. The match's clock stops meanwhile. */
  async give(matchId: string, url: string): Promise<void> {
    await scripts.give(this.server, this.node, matchId, url);
  }

  /** Makes each write whose very lease is still held, and whose log ends just before `seq`. Says which it made. */
  async append(writes: readonly FencedWrite[]): Promise<boolean[]> {
    const fields: (string | number)[] = [];
    for (const { matchId, fence, write } of writes) {
      fields.push(matchId, fence, write.seq, json(write.entry), json(write.snapshot), json(write.status));
    }
    const refused = await scripts.append(this.server, this.node, ...fields);
    const made = writes.map(() => true);
    for (const index of refused) made[index] = false;
    return made;
  }

  /** Whether a match was stored already aborted, so that all a node need do is say so. */
  async isStillborn(matchId: string): Promise<boolean> {
    const [row] = await this.server.xrange(matchKeys.log(matchId), '0-1', '0-1');
    return row !== undefined && (JSON.parse(row[1][1] as string) as Entry).type === 'abort';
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
