import {
  attendedSeats,
  type Entry,
  type EntryBody,
  type Game,
  isSolitary,
  type Standing,
  userAt,
  usersOf,
} from '@ludoteca/engine';
import { CLOSE_CODES, type MatchServerMessage } from '@ludoteca/protocol';
import type { Simulation } from '../simulation';
import { Absences } from './absences';
import { announceEnd, announcePause } from './announce';
import { Audience, type Member } from './audience';
import { briefUpdate, fullUpdate } from './describe';
import { HostedMatch, type Lease, type Loaded } from './hosted-match';
import type { MatchClock } from './match-clock';
import { aloneAt, PauseWatch } from './pause-watch';
import type { Change, Host } from './play';
import { TurnWatch } from './turn-watch';

const ENDED_MATCH_KEPT_MS = 10_000;
/** For a match over days that was only woken to be looked at. */
const UNVISITED_MATCH_KEPT_MS = 2000;
/** Of the grace period: long enough for a page to reload. */
const BACKING_OUT_SHARE = 1 / 4;

/** A match while it is in this node's memory: who is at it, what they are told, and when it leaves. */
export class Resident implements Host {
  readonly match: HostedMatch;
  readonly clock: MatchClock;
  readonly audience = new Audience();
  readonly absences: Absences;
  readonly pauseWatch: PauseWatch;
  readonly turnWatch: TurnWatch;
  readonly kind: Game['kind'];
  private readonly lease: Lease | null;
  private visitedAt = performance.now();
  private hasBeenVisited = false;
  /** When the only player of a real-time match last closed a socket. */
  private lonePlayerLeftAt: number | null = null;

  constructor(
    private readonly simulation: Simulation,
    loaded: Loaded,
  ) {
    const { kit, games } = simulation;
    this.clock = loaded.clock;
    const game = games.get(loaded.log.header.game, loaded.log.header.rulesVersion)?.game;
    this.kind = game?.kind ?? 'turn';
    this.lease = loaded.lease;
    this.match = new HostedMatch(kit, loaded, (entry, change, before) => this.onStored(entry, change, before));
    this.absences = new Absences(this.match, this.audience, {
      graceMs: kit.config.LUDOTECA_GRACE_SECONDS * 1000,
      startMs: kit.config.LUDOTECA_START_SECONDS * 1000,
      standIn: game?.defaultBot ?? '',
      lastActionAt: loaded.log.entries.findLast(({ type }) => type === 'action')?.at ?? 0,
    });
    this.pauseWatch = new PauseWatch(this.match, this.audience);
    this.turnWatch = new TurnWatch(kit, this.match, this.audience, this.absences);
  }

  /** One whose players are still reconnecting is left in peace. */
  get canMove(): boolean {
    return this.match.isLive && this.clock.holdMs() === 0;
  }

  /** Sets a match going under a new lease. */
  async begin(holdMs: number | null): Promise<void> {
    const { match } = this;
    await match.begin(holdMs);
    if (match.play.standing.status !== 'active') return this.onEnd();
    match.play.start(this);
    await match.record(() => null);
    await this.turnWatch.review();
  }

  record(decide: () => EntryBody | null): Promise<void> {
    return this.match.record(decide);
  }

  fail(err: unknown): void {
    const { log, life } = this.simulation.kit;
    log.error({ err, matchId: this.match.header.id }, 'the rules failed, so the match is aborted');
    this.match.play.stop?.();
    life.detach(
      'abort a match',
      this.record(() => ({ type: 'abort', reason: 'rules-error' })),
    );
  }

  /** Call before queueing the visitor's request, since their coming back may end a pause. */
  visit(userId: string | null): void {
    this.visitedAt = performance.now();
    this.hasBeenVisited = true;
    if (!userId) return;
    this.absences.seen(userId);
    this.pauseWatch.seen(userId);
    this.recordIf('end a pause', () => this.pauseWatch.ending());
  }

  join(member: Member): void {
    this.audience.add(member);
    this.visit(member.userId);
    this.match.play.onJoin?.(member);
  }

  leave(member: Member): void {
    this.audience.delete(member);
    if (member.userId) this.turnWatch.noteLeaving(member.userId);
    this.visitedAt = performance.now();
    const { header } = this.match;
    if (this.kind === 'realtime' && isSolitary(header) && usersOf(header)[0] === member.userId) {
      this.lonePlayerLeftAt = this.visitedAt;
    }
    this.match.play.onLeave?.(member);
  }

  /** Called twice a second, with the last request of each user who has no socket. */
  sweep(lastSeen: ReadonlyMap<string, number>): void {
    const { absences, audience } = this;
    if (absences.review(lastSeen)) {
      audience.sendEach([], () => ({ type: 'away', away: absences.shown }) satisfies MatchServerMessage);
    }
    this.recordIf('give up a seat', () => absences.forfeit() ?? this.backingOut() ?? this.pauseWatch.ending());
    this.watchTurn();
    if (!absences.canForfeit && this.isIdle()) this.evict();
  }

  async moveTo(url: string): Promise<void> {
    try {
      await this.match.giveTo(url);
    } finally {
      if (this.match.isClosed) this.close();
    }
  }

  /** Forgets the match. Its clients reconnect, and find it wherever it is loaded next. */
  close(): void {
    this.match.isClosed = true;
    this.lease?.vacate();
    this.match.play.stop?.();
    for (const { peer } of this.audience.members) peer.close(CLOSE_CODES.moving, 'the match is moving');
  }

  /** Asks before queueing too, since there is nearly never anything to record. */
  private recordIf(task: string, decide: () => EntryBody | null): void {
    if (decide()) this.simulation.kit.life.detach(task, this.record(decide));
  }

  private watchTurn(): void {
    if (!this.turnWatch.isSettled) this.simulation.kit.life.detach('watch a turn', this.turnWatch.review());
  }

  /** For how long a lone player has been gone, if they went without touching a control. */
  private untouchedForMs(): number | null {
    const { header, isLive, play } = this.match;
    if (this.lonePlayerLeftAt === null || !isLive || play.situation.isUnderWay) return null;
    return usersOf(header).some((userId) => this.audience.hasPlayer(userId))
      ? null
      : performance.now() - this.lonePlayerLeftAt;
  }

  /** They have nothing to come back to. A page cannot say so itself, since it cannot tell closing from reloading. */
  private backingOut(): EntryBody | null {
    const patienceMs = this.simulation.kit.config.LUDOTECA_GRACE_SECONDS * 1000 * BACKING_OUT_SHARE;
    return (this.untouchedForMs() ?? 0) > patienceMs ? { type: 'abort', reason: 'no-show' } : null;
  }

  private isIdle(): boolean {
    const { match } = this;
    if (this.audience.members.size > 0 || match.isBusy || !this.turnWatch.isSettled) return false;
    if (this.untouchedForMs() !== null) return false;
    const unvisitedMs = performance.now() - this.visitedAt;
    if (!match.isLive) return unvisitedMs > ENDED_MATCH_KEPT_MS;
    if (match.policy.pace === 'days' && !match.play.standing.paused) {
      const { toAct, awaited } = match.play.situation;
      // Nothing would wake it for a bot's turn.
      if (toAct.length > awaited.length) return false;
      if (!this.hasBeenVisited) return unvisitedMs > UNVISITED_MATCH_KEPT_MS;
    }
    const hasPlayers = attendedSeats(match.header, match.play.standing).length > 0;
    return hasPlayers && unvisitedMs > this.simulation.kit.config.LUDOTECA_IDLE_SECONDS * 1000;
  }

  private evict(): void {
    const { isLive, policy } = this.match;
    this.close();
    if (!isLive || !this.lease) return;
    this.simulation.kit.life.detach(
      'park a match',
      this.lease.release(policy.pace === 'days' ? 'until-due' : 'until-asked'),
    );
  }

  private onStored(entry: Entry, { standing, news }: Change, before: Standing): void {
    this.absences.noteEntry(entry);
    if (standing.status !== 'active') this.onEnd();
    else if (standing.paused || before.paused) this.onPause(entry, standing);
    if (news !== 'none') this.sendUpdate(news === 'view');
    this.watchTurn();
  }

  private onPause(entry: Entry, { paused }: Standing): void {
    const { kit } = this.simulation;
    const { header } = this.match;
    const userId = entry.type === 'unpause' && entry.waits && userAt(header, entry.seat);
    const asked = userId ? { userId, aloneAt: aloneAt(entry.wall) } : undefined;
    kit.life.detach('announce a pause', announcePause(kit, header, { at: entry.wall, isOver: !paused, asked }));
  }

  private sendUpdate(isBrief: boolean): void {
    const { match } = this;
    const { play } = match;
    try {
      this.audience.sendUpdate(play.situation.toAct, (viewer) => {
        const events = play.eventsSince(play.standing.seq - 1, viewer);
        return isBrief ? briefUpdate(match, viewer, events) : fullUpdate(this, viewer, events);
      });
    } catch (error) {
      if (match.isLive) this.fail(error);
    }
  }

  private onEnd(): void {
    const { kit } = this.simulation;
    this.lease?.vacate();
    this.match.play.stop?.();
    this.visitedAt = performance.now();
    kit.life.detach('announce the end of a match', announceEnd(kit, this.match));
  }
}
