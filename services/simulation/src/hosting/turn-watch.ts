import type { EntryBody, MatchTime } from '@ludoteca/engine';
import { DAY_MS, type Kit, type UserCard } from '@ludoteca/service-kit';
import type { Absences } from './absences';
import { announceAwaiting } from './announce';
import type { Audience } from './audience';
import type { HostedMatch } from './hosted-match';
import type { Awaited } from './play';

/** A reminder comes when this share of a turn's time is left, and no sooner than a day before its end. */
const REMINDER_SHARE = 0.25;
/** The wall clock and match time never quite agree, and a holiday is logged once. */
const EXCUSE_TOLERANCE_MS = 60_000;

/** When a player's holiday stops putting off their deadlines: a day after it ends. In milliseconds since 1970. */
export function excusedUntil(card: Pick<UserCard, 'holidayUntil'> | undefined): number {
  return card?.holidayUntil ? card.holidayUntil + DAY_MS : 0;
}

/** Sees to a match whose players need not be there: says whose turn it is, reminds them, and ends a turn that runs out. */
export class TurnWatch {
  /** What the last review saw, and the match time until which nothing more can come of it. */
  private reviewed: { seq: number; count: number; until: MatchTime } | undefined;
  private reviewing: Promise<void> | undefined;
  private announced = '';
  /** The last entry that each player saw before they left. */
  private readonly leftAt = new Map<string, number>();

  constructor(
    private readonly kit: Kit,
    private readonly match: HostedMatch,
    private readonly audience: Audience,
    private readonly absences: Absences,
  ) {}

  /** Whether the match store knows all that it needs to wake the match in time. */
  get isSettled(): boolean {
    const { match, reviewed } = this;
    if (match.policy.pace === 'live' || !match.isLive) return true;
    const count = this.awaited.length;
    if (count === 0 && !reviewed?.count) return true;
    return reviewed?.seq === match.play.standing.seq && reviewed.count === count && match.clock.now() < reviewed.until;
  }

  /** An untimed match is mostly played at one sitting, and nothing need be said of someone who is at it. */
  private get awaited(): readonly Awaited[] {
    const { policy, play } = this.match;
    if (play.standing.paused) return [];
    return play.situation.awaited.filter(({ userId }) => policy.pace === 'days' || !this.audience.hasPlayer(userId));
  }

  noteLeaving(userId: string): void {
    this.leftAt.set(userId, this.match.play.standing.seq);
  }

  /** When the first awaited turn runs out, as things stand. */
  dueDate(): string | null {
    return this.dateOf(Math.min(...this.awaited.map((turn) => this.dueAt(turn))));
  }

  async review(): Promise<void> {
    while (!this.isSettled) {
      this.reviewing ??= this.reviewOnce().finally(() => {
        this.reviewing = undefined;
      });
      await this.reviewing;
    }
  }

  private async reviewOnce(): Promise<void> {
    const { match, awaited } = this;
    const { seq } = match.play.standing;
    const excuse = match.policy.daysPerTurn ? await this.excuseAmong(awaited) : undefined;
    const now = match.clock.now();
    const overdue = awaited.find((turn) => this.dueAt(turn) <= now);
    const entry = excuse ?? (overdue && this.absences.leaving(overdue.seat, 'late'));
    if (entry) {
      await match.record(() => (match.play.standing.seq === seq ? entry : null));
      if (match.isLive && match.play.standing.seq === seq) throw new Error(`A due ${entry.type} entry was not stored.`);
      return;
    }
    const until = Math.min(
      ...awaited.map((turn) => (now < this.remindAt(turn) ? this.remindAt(turn) : this.dueAt(turn))),
    );
    await match.noteAwaited(
      awaited.map((turn) => ({ userId: turn.userId, dueAt: finite(this.dueAt(turn)) })),
      finite(until),
    );
    await this.announce(awaited, seq, now);
    this.reviewed = { seq, count: awaited.length, until };
  }

  /** A turn may take several actions, and is announced once. */
  private async announce(awaited: readonly Awaited[], seq: number, now: MatchTime): Promise<void> {
    const news = awaited.map((turn) => ({
      userId: turn.userId,
      since: turn.since,
      isRunningOut: now >= this.remindAt(turn),
      dueAt: this.dateOf(this.dueAt(turn)),
      isWatching: this.audience.hasPlayer(turn.userId) || this.leftAt.get(turn.userId) === seq,
    }));
    const gist = JSON.stringify(news, ['userId', 'since', 'isRunningOut']);
    if (gist === this.announced) return;
    await announceAwaiting(this.kit, this.match.header, seq, news);
    this.announced = gist;
  }

  /** A holiday goes into the log, where downtime cannot use it up. It throws while accounts is refilling the cards. */
  private async excuseAmong(awaited: readonly Awaited[]): Promise<EntryBody | undefined> {
    const cards = await this.kit.signIns.usersAmong(awaited.map(({ userId }) => userId));
    return awaited.flatMap((turn): EntryBody[] => {
      const leftMs = excusedUntil(cards.find(({ id }) => id === turn.userId)) - Date.now();
      const until = this.match.clock.now() + leftMs;
      return leftMs > EXCUSE_TOLERANCE_MS && until > this.dueAt(turn) + EXCUSE_TOLERANCE_MS
        ? [{ type: 'excused', seat: turn.seat, until }]
        : [];
    })[0];
  }

  private dueAt({ dueAt }: Awaited): MatchTime {
    return dueAt ?? Number.POSITIVE_INFINITY;
  }

  private remindAt(turn: Awaited): MatchTime {
    return this.dueAt(turn) - Math.min(DAY_MS, REMINDER_SHARE * ((turn.dueAt ?? 0) - turn.since));
  }

  private dateOf(time: MatchTime): string | null {
    const { clock } = this.match;
    return Number.isFinite(time) ? new Date(Date.now() + clock.holdMs() + time - clock.now()).toISOString() : null;
  }
}

function finite(time: MatchTime): MatchTime | undefined {
  return Number.isFinite(time) ? Math.ceil(time) : undefined;
}
