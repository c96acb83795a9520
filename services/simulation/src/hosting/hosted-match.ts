import {
  attendedSeats,
  type Entry,
  type EntryBody,
  type EntryOf,
  type Header,
  isRefusal,
  type MatchLog,
  type MatchTime,
  type Policy,
  type Refusal,
  refuse,
  type Standing,
  userAt,
} from '@ludoteca/engine';
import type { LiveStatus, Release, Write } from '@ludoteca/match-store';
import { Problem } from '@ludoteca/protocol';
import type { Simulation } from '../simulation';
import type { MatchClock } from './match-clock';
import type { Change, Play } from './play';
import { moving, refusalProblem } from './problems';
import { Receipts } from './receipts';
import { SerialQueue } from './serial-queue';

/** The right to write one match's log. */
export interface Lease {
  append(write: Write): Promise<void>;
  release(how: Release): Promise<void>;
  give(url: string): Promise<void>;
  /** The match no longer counts towards its node's limits. */
  vacate(): void;
}

/** A match as it was found in a store. */
export interface Loaded {
  log: MatchLog;
  policy: Policy;
  play: Play;
  clock: MatchClock;
  /** Without one the match has ended, and is only read. */
  lease: Lease | null;
}

const MAX_WAITING_REQUESTS = 64;
/** Nearly all entries are of these types, and leave the status record as it is. */
const PLAIN_ENTRIES = new Set<Entry['type']>(['action', 'inputs', 'timeout']);

/** An action is spelt out, which V8 does many times faster than copying it. */
function stamped(body: EntryBody, at: MatchTime): Entry {
  const wall = Date.now();
  if (body.type !== 'action') return { at, wall, ...body };
  const { type, id, seat, action, turn, lag } = body;
  return { at, wall, type, id, seat, action, turn, lag } satisfies Record<keyof EntryOf<'action'>, unknown>;
}

/** The authority over one match. Entries pass through one queue, and nobody hears of one until it is stored. */
export class HostedMatch {
  readonly header: Header;
  readonly policy: Policy;
  readonly play: Play;
  readonly receipts: Receipts;
  readonly clock: MatchClock;
  isClosed = false;
  private readonly lease: Lease | null;
  private readonly queue = new SerialQueue();

  constructor(
    private readonly kit: Simulation['kit'],
    { log, policy, play, clock, lease }: Loaded,
    private readonly onStored: (entry: Entry, change: Change, before: Standing) => void,
  ) {
    this.header = log.header;
    this.policy = policy;
    this.play = play;
    this.clock = clock;
    this.lease = lease;
    this.receipts = new Receipts(log.header);
    for (const [index, entry] of log.entries.entries()) this.receipts.add(entry, index + 1);
  }

  get isLive(): boolean {
    return !this.isClosed && this.play.standing.status === 'active';
  }

  get isBusy(): boolean {
    return this.queue.length > 0;
  }

  /** The first write under a lease. After an outage it is an entry, which holds the clock while players reconnect. */
  async begin(holdMs: number | null): Promise<void> {
    const { standing } = this.play;
    if (holdMs !== null) await this.store({ type: 'resumed', holdMs });
    else await this.lease?.append({ seq: standing.seq + 1, status: this.statusOf(standing) });
  }

  /** A player's request, answered with its `seq`. A repeat of a stored one gets the same answer and stores nothing. */
  request(userId: string, id: string, isSame: (entry: Entry) => boolean, decide: () => EntryBody): Promise<number> {
    if (this.queue.length >= MAX_WAITING_REQUESTS) {
      throw new Problem(429, 'rate-limited', 'Too many requests are waiting on this match. Send one at a time.');
    }
    return this.queue.run(async () => {
      const seq = this.receipts.find(userId, id, isSame);
      if (seq !== undefined) return seq;
      const refusal = await this.storeNext(decide);
      if (refusal) throw refusalProblem(refusal);
      return this.play.standing.seq;
    });
  }

  /** Queues an entry of the server's own. `decide` runs when its turn comes, and may think better of it. */
  async record(decide: () => EntryBody | null): Promise<void> {
    // When the lease is lost, whoever loads the match next will find the same thing to do.
    await this.queue
      .run(() => this.storeNext(decide))
      .catch((error: unknown) => {
        if (!(error instanceof Problem)) throw error;
      });
  }

  /** Adds to the status record who must act, and when the match must next be looked at. */
  noteAwaited(awaited: LiveStatus['awaited'], dueAt: MatchTime | undefined): Promise<void> {
    return this.queue.run(async () => {
      const { standing } = this.play;
      const status = this.statusOf(standing);
      if (this.isClosed || status === 'ended') return;
      await this.lease?.append({ seq: standing.seq + 1, status: { ...status, awaited, dueAt } });
    });
  }

  async abort(reason: string): Promise<void> {
    const refusal = await this.queue.run(() => this.storeNext(() => ({ type: 'abort', reason })));
    if (refusal) throw refusalProblem(refusal);
  }

  /** Once the requests already waiting are answered, stores the match as it stands and passes it to another node. */
  giveTo(url: string): Promise<void> {
    return this.queue.run(async () => {
      if (!this.isLive) return;
      this.play.stop?.();
      await this.storeNext(() => null);
      if (!this.isLive) return;
      await this.begin(null);
      this.isClosed = true;
      await this.lease?.give(url);
    });
  }

  /** Stores whatever has fallen due, then what `decide` gives. */
  private async storeNext(decide: () => EntryBody | null): Promise<Refusal | undefined> {
    if (this.isClosed) throw moving();
    let now = this.clock.now();
    const due = this.isLive && this.due(now);
    if (due) {
      const refusal = await this.store(due, now);
      if (refusal && refusal.refused === 'rules-error') await this.store({ type: 'abort', reason: 'rules-error' }, now);
      now = this.clock.now();
    }
    if (this.play.standing.status !== 'active') return refuse('match-over', 'This match has ended.');
    const body = decide();
    return body ? await this.store(body, now) : undefined;
  }

  private due(now: MatchTime): EntryBody | null {
    if (this.play.standing.seq >= this.kit.config.LUDOTECA_MAX_LOG_ENTRIES)
      return { type: 'abort', reason: 'too-long' };
    return this.play.standing.paused ? null : (this.play.due?.(now) ?? null);
  }

  private async store(body: EntryBody, at = this.clock.now()): Promise<Refusal | undefined> {
    const entry = stamped(body, at);
    const change = this.prepare(entry);
    if (isRefusal(change)) return change;
    if (this.isClosed || !this.lease) throw moving();

    const { standing, snapshot } = change;
    const before = this.play.standing;
    const keepsStatus = PLAIN_ENTRIES.has(entry.type) && standing.status === 'active' && !this.clock.hasSlipped;
    const status = keepsStatus
      ? undefined
      : this.statusOf(standing, entry.type === 'resumed' ? entry.holdMs : undefined);
    this.clock.hasSlipped = false;
    try {
      await this.lease.append({ seq: standing.seq, entry, snapshot, status });
    } catch (error) {
      // The lease is lost. The node closes the matches that it has, but not one that it is still loading.
      this.isClosed = true;
      throw error;
    }

    this.clock.follow(entry, standing);
    change.commit();
    this.receipts.add(entry, standing.seq);
    this.onStored(entry, change, before);
    return undefined;
  }

  private prepare(entry: Entry): Change | Refusal {
    try {
      return this.play.prepare(entry);
    } catch (err) {
      this.kit.log.error({ err, matchId: this.header.id, entry: entry.type }, 'the rules threw');
      return refuse('rules-error', 'The game could not handle this. Nothing has changed.');
    }
  }

  private statusOf(standing: Standing, holdMs = this.clock.holdMs()): LiveStatus | 'ended' {
    if (standing.status !== 'active') return 'ended';
    const { header, policy } = this;
    const { paused } = standing;
    const heldSeats = policy.holdsPlayers && !paused ? attendedSeats(header, standing) : [];
    return {
      paused,
      held: heldSeats.flatMap((seat) => userAt(header, seat) ?? []),
      time: paused ? undefined : this.clock.now() - holdMs,
    };
  }
}
