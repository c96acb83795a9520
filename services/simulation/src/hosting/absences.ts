import { attendedSeats, type Header, isSolitary, type MatchTime, userAt } from '@ludoteca/engine';
import type { Absence } from '@ludoteca/protocol';
import type { Audience } from './audience';
import type { Play } from './play';

/** A reload or a poll over HTTP leaves gaps shorter than this, which are not worth showing. */
const UNREMARKED_MS = 3000;

/** Who is away from a match, and until when they may be. It counts in match time, so pauses and outages cost nothing. */
export class Absences {
  /** What viewers were last told. */
  shown: Absence[] = [];
  private readonly since = new Map<string, { time: MatchTime; wall: number }>();
  private readonly isSolitary: boolean;

  constructor(
    private readonly header: Header,
    private readonly play: Play,
    private readonly audience: Audience,
    private readonly graceMs: number,
  ) {
    this.isSolitary = isSolitary(header);
  }

  /** Whether staying away can lose this match. Other matches wait for their players. */
  get canForfeit(): boolean {
    const { standing, situation } = this.play;
    return standing.status === 'active' && situation.isTimed && !standing.paused && !this.isSolitary;
  }

  /** The players who have no socket. They may still be making requests. */
  missingUsers(): string[] {
    if (!this.canForfeit) return [];
    return attendedSeats(this.header, this.play.standing)
      .map((seat) => userAt(this.header, seat))
      .filter((userId): userId is string => userId !== null && !this.audience.has(userId));
  }

  seen(userId: string): void {
    this.since.delete(userId);
  }

  /** Brings `shown` up to date, and says whether it changed. `lastSeen` has each missing user's last request. */
  review(now: MatchTime, lastSeen: ReadonlyMap<string, number>): boolean {
    const missing = this.missingUsers();
    if (missing.length === 0 && this.since.size === 0 && this.shown.length === 0) return false;
    for (const [userId, { wall }] of this.since) {
      if (!missing.includes(userId) || (lastSeen.get(userId) ?? 0) > wall) this.since.delete(userId);
    }
    for (const userId of missing) if (!this.since.has(userId)) this.since.set(userId, { time: now, wall: Date.now() });

    const before = JSON.stringify(this.shown);
    this.shown = this.header.seats.flatMap((_, seat) => {
      const since = this.since.get(userAt(this.header, seat) ?? '');
      return since && now - since.time >= Math.min(UNREMARKED_MS, this.graceMs / 2)
        ? { seat, until: since.time + this.graceMs }
        : [];
    });
    return JSON.stringify(this.shown) !== before;
  }

  /** The absence that has run out first. Between equals, it is the one that others are waiting for. */
  expired(now: MatchTime): Absence | undefined {
    const isAwaited = ({ seat }: Absence): number => Number(this.play.situation.toAct.includes(seat));
    return this.shown
      .filter(({ seat, until }) => until <= now && this.since.has(userAt(this.header, seat) ?? ''))
      .sort((a, b) => a.until - b.until || isAwaited(b) - isAwaited(a))[0];
  }
}
