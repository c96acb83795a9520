import {
  attendedSeats,
  type Entry,
  type EntryBody,
  type Header,
  isRefusal,
  type MatchLog,
  type MatchTime,
  matchTime,
  type Refusal,
  refuse,
} from '@ludoteca/engine';
import { CLOSE_CODES, type MatchServerMessage, Problem } from '@ludoteca/protocol';
import { LEASE_MS } from '@ludoteca/service-kit';
import { announceEnd } from '../matches/announce';
import { moving, type Write } from '../node/term';
import type { Simulation } from '../simulation';
import { Absences } from './absences';
import { Audience, type Member } from './audience';
import { leavingEntry } from './commands';
import { briefUpdate, fullUpdate } from './describe';
import type { Change, Host, Play } from './play';
import { refusalProblem } from './problems';
import { Receipts } from './receipts';
import { SerialQueue } from './serial-queue';

/** The right to write one match's log. */
export interface Lease {
  append(write: Write): Promise<void>;
  park(): Promise<void>;
}

const MAX_WAITING_REQUESTS = 64;
const ENDED_MATCH_KEPT_MS = 10_000;
/** After a failover clients are back at once. After a long outage they ask less often, and pages may need reloading. */
const RECONNECT = { shortOutageMs: 6000, shortHoldMs: 2000, longHoldMs: 15_000 };

/** The authority over one match. Entries pass through one queue, and nobody hears of one until it is stored. */
export class HostedMatch implements Host {
  readonly header: Header;
  readonly audience = new Audience();
  readonly absences: Absences;
  isClosed = false;
  readonly receipts: Receipts;
  private readonly queue = new SerialQueue();
  private visitedAt = Date.now();
  private lastActionAt: MatchTime;

  /** Without a lease the match has ended, and is only read. */
  constructor(
    private readonly simulation: Simulation,
    { header, entries }: MatchLog,
    readonly play: Play,
    private readonly lease: Lease | null,
  ) {
    this.header = header;
    this.absences = new Absences(header, play, this.audience, simulation.kit.config.LUDOTECA_GRACE_SECONDS * 1000);
    this.receipts = new Receipts(header);
    for (const [index, entry] of entries.entries()) this.receipts.add(entry, index + 1);
    this.lastActionAt = entries.findLast(({ type }) => type === 'action')?.at ?? 0;
  }

  get isLive(): boolean {
    return !this.isClosed && this.play.standing.status === 'active';
  }

  get standIn(): string {
    return this.simulation.games.get(this.header.game)?.game.defaultBot ?? '';
  }

  now(): MatchTime {
    return matchTime(this.play.standing, Date.now());
  }

  /** Sets a match going under a new lease. `heardAt` is the last wall time at which anyone was serving it. */
  async begin({ heardAt, isFirstLease }: { heardAt: number; isFirstLease: boolean }): Promise<void> {
    const { standing, situation } = this.play;
    if (standing.status !== 'active') {
      await this.lease?.append({ seq: standing.seq + 1, entry: null, hasEnded: true });
      this.announceEnd();
      return;
    }
    const outageMs = Date.now() - heardAt;
    const isNew = isFirstLease && standing.seq === 0 && outageMs < LEASE_MS;
    if (!isNew && situation.isTimed && !standing.paused) {
      const holdMs = outageMs < RECONNECT.shortOutageMs ? RECONNECT.shortHoldMs : RECONNECT.longHoldMs;
      await this.store({ type: 'resumed', holdMs }, matchTime(standing, heardAt));
    }
    this.play.start(this);
    await this.record(() => null);
  }

  /** A player's request, answered with its `seq`. A repeat of a stored one gets the same answer and stores nothing. */
  request(userId: string, id: string, isSame: (entry: Entry) => boolean, decide: () => EntryBody): Promise<number> {
    if (this.queue.length >= MAX_WAITING_REQUESTS) {
      throw new Problem(429, 'rate-limited', 'Too many requests are waiting on this match. Send one at a time.');
    }
    this.visit(userId);
    return this.queue.run(async () => {
      const seq = this.receipts.find(userId, id, isSame);
      if (seq !== undefined) return seq;
      const refusal = await this.storeNext(decide);
      if (refusal) throw refusalProblem(refusal);
      return this.play.standing.seq;
    });
  }

  async record(decide: () => EntryBody | null): Promise<void> {
    // When the lease is lost, whoever loads the match next will find the same thing to do.
    await this.queue
      .run(() => this.storeNext(decide))
      .catch((error: unknown) => {
        if (!(error instanceof Problem)) throw error;
      });
  }

  async abort(reason: string): Promise<void> {
    const refusal = await this.queue.run(() => this.storeNext(() => ({ type: 'abort', reason })));
    if (refusal) throw refusalProblem(refusal);
  }

  fail(err: unknown): void {
    const { log, life } = this.simulation.kit;
    log.error({ err, matchId: this.header.id }, 'the rules failed, so the match is aborted');
    this.play.stop?.();
    life.detach(
      'abort a match',
      this.record(() => ({ type: 'abort', reason: 'rules-error' })),
    );
  }

  visit(userId: string | null): void {
    this.visitedAt = Date.now();
    if (userId) this.absences.seen(userId);
  }

  join(member: Member): void {
    this.audience.members.add(member);
    this.visit(member.userId);
    this.play.onJoin?.(member);
  }

  leave(member: Member): void {
    this.audience.members.delete(member);
    this.visitedAt = Date.now();
    this.play.onLeave?.(member);
  }

  /** Called twice a second, with the last request of each user who has no socket. */
  async sweep(lastSeen: ReadonlyMap<string, number>): Promise<void> {
    if (this.absences.review(this.now(), lastSeen)) {
      this.audience.sendEach([], () => ({ type: 'away', away: this.absences.shown }) satisfies MatchServerMessage);
    }
    if (this.absences.canForfeit) {
      if (this.forfeit()) await this.record(() => this.forfeit());
    } else if (this.isIdle()) {
      const { isLive } = this;
      this.close();
      if (isLive) await this.lease?.park();
    }
  }

  /** Forgets the match. Its clients reconnect, and find it wherever it is loaded next. */
  close(): void {
    this.isClosed = true;
    this.play.stop?.();
    for (const { peer } of this.audience.members) peer.close(CLOSE_CODES.moving, 'the match is moving');
  }

  private forfeit(): EntryBody | null {
    const now = this.now();
    const absence = this.absences.expired(now);
    if (absence) return leavingEntry(this.header, this.play, absence.seat, this.standIn);
    const isStalled = now - this.lastActionAt > this.simulation.kit.config.LUDOTECA_START_SECONDS * 1000;
    return isStalled && !this.play.situation.isUnderWay ? { type: 'abort', reason: 'no-show' } : null;
  }

  private isIdle(): boolean {
    if (this.audience.members.size > 0 || this.queue.length > 0) return false;
    const unvisitedMs = Date.now() - this.visitedAt;
    if (!this.isLive) return unvisitedMs > ENDED_MATCH_KEPT_MS;
    const hasPlayers = attendedSeats(this.header, this.play.standing).length > 0;
    return hasPlayers && unvisitedMs > this.simulation.kit.config.LUDOTECA_IDLE_SECONDS * 1000;
  }

  /** Stores whatever has fallen due, then what `decide` gives. */
  private async storeNext(decide: () => EntryBody | null): Promise<Refusal | undefined> {
    if (this.isClosed) throw moving();
    let now = this.now();
    const due = this.isLive && this.due(now);
    if (due) {
      const refusal = await this.store(due, now);
      if (refusal && refusal.refused === 'rules-error') await this.store({ type: 'abort', reason: 'rules-error' }, now);
      now = this.now();
    }
    if (this.play.standing.status !== 'active') return refuse('match-over', 'This match has ended.');
    const body = decide();
    return body ? await this.store(body, now) : undefined;
  }

  private due(now: MatchTime): EntryBody | null {
    if (this.play.standing.seq >= this.simulation.kit.config.LUDOTECA_MAX_LOG_ENTRIES)
      return { type: 'abort', reason: 'too-long' };
    return this.play.standing.paused ? null : (this.play.due?.(now) ?? null);
  }

  private async store(body: EntryBody, at: MatchTime): Promise<Refusal | undefined> {
    const entry: Entry = Object.assign({ at, wall: Date.now() }, body);
    const change = this.prepare(entry);
    if (isRefusal(change)) return change;
    if (this.isClosed || !this.lease) throw moving();

    const { seq, status } = change.standing;
    await this.lease.append({ seq, entry, snapshot: change.snapshot, hasEnded: status !== 'active' });

    change.commit();
    this.receipts.add(entry, seq);
    if (entry.type === 'action') this.lastActionAt = at;
    if (status !== 'active') this.announceEnd();
    if (change.news !== 'none') this.sendUpdate(change.news === 'view');
    return undefined;
  }

  private prepare(entry: Entry): Change | Refusal {
    try {
      return this.play.prepare(entry);
    } catch (err) {
      this.simulation.kit.log.error({ err, matchId: this.header.id, entry: entry.type }, 'the rules threw');
      return refuse('rules-error', 'The game could not handle this. Nothing has changed.');
    }
  }

  private sendUpdate(isBrief: boolean): void {
    const { header, play } = this;
    try {
      this.audience.sendEach(play.situation.toAct, (viewer) => {
        const events = play.eventsSince(play.standing.seq - 1, viewer);
        return isBrief ? briefUpdate(play, viewer, events) : fullUpdate(header, play, viewer, events);
      });
    } catch (error) {
      if (this.isLive) this.fail(error);
    }
  }

  private announceEnd(): void {
    const { kit } = this.simulation;
    this.play.stop?.();
    this.visitedAt = Date.now();
    kit.life.detach('announce the end of a match', announceEnd(kit, this.header.id, this.play));
  }
}
