import type { LobbyKit } from '../config';
import { findPlayers } from '../players';
import { type Command, commit } from '../store/change';
import { put, remove } from '../store/events';
import { keys } from '../store/keys';
import { Attendance } from './attendance';
import { keepUptime, resumedAt } from './uptime';

const DEPARTURES_KEPT_MS = 60 * 60 * 1000;

/** One user's comings and goings, for their friends. */
export function presenceFeed(userId: string): string {
  return `presence:${userId}`;
}

export interface Absence {
  /** Since the user last had a socket open or made a request. */
  totalMs: number;
  /** The part of that in which the lobby was up. */
  countedMs: number;
  /** Their last socket has closed, and they have made no request since. */
  hasDeparted: boolean;
}

/** Who is online, which means having a lobby socket open, and how long the others have been away. */
export class Presence {
  private constructor(
    private readonly kit: LobbyKit,
    private readonly attendance: Attendance,
  ) {}

  static async open(kit: LobbyKit): Promise<Presence> {
    keepUptime(kit);
    const attendance = await Attendance.open(kit, keys.online, {
      arrival: (userId) => listing(kit, userId),
      departure: async (userId, leftAt) => [
        remove(presenceFeed(userId), userId),
        ['ZADD', keys.departures, leftAt, userId],
        ['ZREMRANGEBYSCORE', keys.departures, 0, leftAt - DEPARTURES_KEPT_MS],
      ],
    });
    return new Presence(kit, attendance);
  }

  /** Gives the function to call when the socket closes. */
  enter(userId: string): () => void {
    const leave = this.attendance.enter(userId);
    return () => {
      this.kit.presence.note(userId);
      leave();
    };
  }

  count(): Promise<number> {
    return this.kit.redis.zcard(keys.online);
  }

  /** As many of those online as a list may show. */
  sample(): Promise<string[]> {
    return this.kit.redis.zrevrange(keys.online, 0, this.kit.config.LUDOTECA_ONLINE_LIST_SIZE - 1);
  }

  async onlineAmong(userIds: readonly string[]): Promise<string[]> {
    const leases = userIds.length > 0 ? await this.kit.redis.zmscore(keys.online, [...userIds]) : [];
    return userIds.filter((_, index) => leases[index] !== null);
  }

  async absences(userIds: readonly string[]): Promise<(userId: string) => Absence> {
    const online = new Set(await this.onlineAmong(userIds));
    const others = userIds.filter((userId) => !online.has(userId));
    const [lastRequests, departures, resumed] = await Promise.all([
      this.kit.presence.lastSeen(others),
      others.length > 0 ? this.kit.redis.zmscore(keys.departures, others) : [],
      resumedAt(this.kit.redis),
    ]);
    const departed = new Set(
      others.filter((_, at) => departures[at] && (lastRequests[at] ?? 0) <= Number(departures[at])),
    );
    const seenAt = new Map(others.map((userId, index) => [userId, lastRequests[index] ?? 0]));
    const now = Date.now();
    return (userId) => {
      const totalMs = now - (seenAt.get(userId) ?? now);
      return { totalMs, countedMs: Math.min(totalMs, now - resumed), hasDeparted: departed.has(userId) };
    };
  }

  /** Those who would notice a match starting: they are online, or have made a request lately. */
  async presentAmong(userIds: readonly string[]): Promise<string[]> {
    const absenceOf = await this.absences(userIds);
    return userIds.filter((userId) => absenceOf(userId).totalMs <= this.kit.config.LUDOTECA_ABSENCE_SECONDS * 1000);
  }

  /** Shows an online user's new name. */
  async refresh(userId: string): Promise<void> {
    const [online] = await this.onlineAmong([userId]);
    if (online) await commit(this.kit.redis, { writes: await listing(this.kit, userId) });
  }
}

async function listing(kit: LobbyKit, userId: string): Promise<Command[]> {
  const player = (await findPlayers(kit, [userId])).get(userId);
  return [player ? put(presenceFeed(userId), player) : remove(presenceFeed(userId), userId)];
}
