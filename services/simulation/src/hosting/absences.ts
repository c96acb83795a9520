import { attendedSeats, type Entry, type EntryBody, type MatchTime, type Seat, userAt } from '@ludoteca/engine';
import type { Absence } from '@ludoteca/protocol';
import type { Audience } from './audience';
import { leavingEntry } from './commands';
import type { HostedMatch } from './hosted-match';

/** A reload or a poll over HTTP leaves gaps shorter than this, which are not worth showing. */
const UNREMARKED_MS = 3000;

interface Terms {
  graceMs: number;
  /** A match that is not under way after this long without an action is aborted. */
  startMs: number;
  /** The bot that plays for someone who has gone. */
  standIn: string;
  lastActionAt: MatchTime;
}

/** Who is away from a match, and what that costs them. It counts in match time, so pauses and outages cost nothing. */
export class Absences {
  /** What viewers were last told. */
  shown: Absence[] = [];
  /** `lastSeen` is only ever compared for a change, since the wall clock may have been stepped either way. */
  private readonly since = new Map<string, { time: MatchTime; lastSeen: number | undefined }>();

  constructor(
    private readonly match: HostedMatch,
    private readonly audience: Audience,
    private readonly terms: Terms,
  ) {}

  /** Whether staying away can lose this match. Other matches wait for their players. */
  get canForfeit(): boolean {
    const { policy, play } = this.match;
    return policy.absence === 'forfeits' && play.standing.status === 'active' && !play.standing.paused;
  }

  /** The players who have no socket. They may still be making requests. */
  missingUsers(): string[] {
    if (!this.canForfeit) return [];
    const { header, play } = this.match;
    return attendedSeats(header, play.standing)
      .map((seat) => userAt(header, seat))
      .filter((userId): userId is string => userId !== null && !this.audience.hasPlayer(userId));
  }

  seen(userId: string): void {
    this.since.delete(userId);
  }

  noteEntry({ type, at }: Entry): void {
    if (type === 'action') this.terms.lastActionAt = at;
  }

  /** Brings `shown` up to date, and says whether it changed. `lastSeen` has each missing user's last request. */
  review(lastSeen: ReadonlyMap<string, number>): boolean {
    const missing = this.missingUsers();
    if (missing.length === 0 && this.since.size === 0 && this.shown.length === 0) return false;
    const { header, clock } = this.match;
    const { graceMs } = this.terms;
    const now = clock.now();
    for (const [userId, since] of this.since) {
      if (!missing.includes(userId) || lastSeen.get(userId) !== since.lastSeen) this.since.delete(userId);
    }
    for (const userId of missing) {
      if (!this.since.has(userId)) this.since.set(userId, { time: now, lastSeen: lastSeen.get(userId) });
    }

    const before = JSON.stringify(this.shown);
    this.shown = header.seats.flatMap((_, seat) => {
      const since = this.since.get(userAt(header, seat) ?? '');
      return since && now - since.time >= Math.min(UNREMARKED_MS, graceMs / 2)
        ? { seat, until: since.time + graceMs }
        : [];
    });
    return JSON.stringify(this.shown) !== before;
  }

  /** What follows when the player at this seat goes, by choice, by staying away, or by letting a turn run out. */
  leaving(seat: Seat, how?: 'late'): EntryBody {
    const entry = leavingEntry(this.match.header, this.match.play, seat, this.terms.standIn);
    return how === 'late' && (entry.type === 'abandon' || entry.type === 'takeover') ? { ...entry, late: true } : entry;
  }

  /** The entry that is due because someone has stayed away, or nobody has begun. */
  forfeit(): EntryBody | null {
    if (!this.canForfeit) return null;
    const { clock, play } = this.match;
    const now = clock.now();
    const absence = this.expired(now);
    if (absence) return this.leaving(absence.seat);
    const isStalled = now - this.terms.lastActionAt > this.terms.startMs;
    return isStalled && !play.situation.isUnderWay ? { type: 'abort', reason: 'no-show' } : null;
  }

  /** The absence that has run out first. Between equals, it is the one that others are waiting for. */
  private expired(now: MatchTime): Absence | undefined {
    const { header, play } = this.match;
    const isAwaited = ({ seat }: Absence): number => Number(play.situation.toAct.includes(seat));
    return this.shown
      .filter(({ seat, until }) => until <= now && this.since.has(userAt(header, seat) ?? ''))
      .sort((a, b) => a.until - b.until || isAwaited(b) - isAwaited(a))[0];
  }
}
