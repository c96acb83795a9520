import { attendedSeats, type EntryBody, type Seat, userAt } from '@ludoteca/engine';
import type { Audience } from './audience';
import type { HostedMatch } from './hosted-match';

/** How long someone who has asked to go on must wait for the others, before they may go on without them. */
export const PAUSE_NOTICE_MS = 24 * 60 * 60 * 1000;
/** How long a request counts as being back, for a player with no socket. */
const BACK_FOR_MS = 10_000;

/** From when someone who asked at this wall time may go on alone. */
export function aloneAt(wall: number): string {
  return new Date(wall + PAUSE_NOTICE_MS).toISOString();
}

/** Ends an agreed pause only when that takes nobody by surprise: everyone is back, or has had notice. */
export class PauseWatch {
  /** Each player's last request since someone asked to go on. An earlier one may have been their goodbye. */
  private readonly seenAt = new Map<string, number>();

  constructor(
    private readonly match: HostedMatch,
    private readonly audience: Audience,
  ) {}

  seen(userId: string): void {
    if (this.match.play.standing.unpauseAsks.length > 0) this.seenAt.set(userId, performance.now());
    else if (this.seenAt.size > 0) this.seenAt.clear();
  }

  /** What comes of a player's asking to go on. */
  ask(seat: Seat, userId: string): EntryBody {
    if (!this.match.play.standing.paused) return { type: 'unpause', seat };
    this.seenAt.set(userId, performance.now());
    return this.isEveryoneBack() ? { type: 'unpause', seat } : { type: 'unpause', seat, waits: true };
  }

  /** The entry that ends the pause, once someone who asked for that is here and need wait no longer. */
  ending(): EntryBody | null {
    const { unpauseAsks, status } = this.match.play.standing;
    if (unpauseAsks.length === 0 || status !== 'active') return null;
    const isEveryoneBack = this.isEveryoneBack();
    const ask = unpauseAsks.find(
      ({ seat, wall }) => this.isBack(seat) && (isEveryoneBack || Date.now() >= wall + PAUSE_NOTICE_MS),
    );
    return ask ? { type: 'unpause', seat: ask.seat } : null;
  }

  private isEveryoneBack(): boolean {
    return attendedSeats(this.match.header, this.match.play.standing).every((seat) => this.isBack(seat));
  }

  private isBack(seat: Seat): boolean {
    const userId = userAt(this.match.header, seat) ?? '';
    const seenAt = this.seenAt.get(userId);
    return this.audience.hasPlayer(userId) || (seenAt !== undefined && performance.now() - seenAt < BACK_FOR_MS);
  }
}
