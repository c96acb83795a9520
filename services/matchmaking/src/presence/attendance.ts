import type { Channel } from '@ludoteca/service-kit';
import type { LobbyKit } from '../config';
import { type Command, commit } from '../store/change';
import { sweeper, untilFirst } from '../store/sweeper';
import { resumedAt } from './uptime';

export interface AttendanceHooks {
  /** The announcements of a member's arrival. */
  arrival(member: string): Promise<Command[]>;
  /** What is done in the same step as striking a member off. Their last socket closed at `leftAt`. */
  departure(member: string, leftAt: number): Promise<Command[]>;
}

const RENEW_EVERY_MS = 10_000;
/** The members of a copy that was killed lapse after this, unless they reconnect. */
const LEASE_MS = 30_000;
const SWEEP_EVERY_MS = 500;
const BATCH = 1000;

/** Who is somewhere, across tabs and copies of the service. A short absence, such as a reload, is no departure. */
export class Attendance {
  /** How many of this copy's sockets hold each member. */
  private readonly held = new Map<string, number>();
  private readonly rollCall: Channel<string>;
  private forgivenUntil = 0;

  private constructor(
    private readonly kit: LobbyKit,
    private readonly key: string,
    private readonly hooks: AttendanceHooks,
  ) {
    this.rollCall = { name: `${key}:roll-call` };
  }

  static async open(kit: LobbyKit, key: string, hooks: AttendanceHooks): Promise<Attendance> {
    const attendance = new Attendance(kit, key, hooks);
    const wake = sweeper(kit, SWEEP_EVERY_MS, 'sweep presence', () => attendance.sweep());
    await kit.broadcasts.subscribe(attendance.rollCall, (member) => {
      wake();
      if (attendance.held.has(member)) kit.life.detach('answer a roll call', attendance.arrive(member));
    });
    kit.life.every(RENEW_EVERY_MS, 'renew presence', () => attendance.renew());
    return attendance;
  }

  /** Gives the function that leaves. */
  enter(member: string): () => void {
    const { life } = this.kit;
    this.held.set(member, (this.held.get(member) ?? 0) + 1);
    life.detach('note an arrival', this.arrive(member));
    return () => {
      const left = (this.held.get(member) ?? 1) - 1;
      if (left > 0) this.held.set(member, left);
      else this.held.delete(member);
      // When the service stops it is not the members who have left.
      if (left === 0 && !life.isStopping) life.detach('note a departure', this.depart(member));
    };
  }

  private async arrive(member: string): Promise<void> {
    const { redis } = this.kit;
    const isNew = (await redis.zadd(this.key, Date.now() + LEASE_MS, member)) === 1;
    if (isNew) await commit(redis, { writes: await this.hooks.arrival(member) });
  }

  /** Shortens the lease. Another copy that also holds the member hears the roll call, and renews it. */
  private async depart(member: string): Promise<void> {
    await commit(this.kit.redis, {
      writes: [
        ['ZADD', this.key, 'XX', Date.now() + this.kit.config.LUDOTECA_LEAVE_GRACE_MS, member],
        ['PUBLISH', this.rollCall.name, JSON.stringify(member)],
      ],
    });
  }

  private async renew(): Promise<void> {
    const leases = [...this.held.keys()].map((member) => [Date.now() + LEASE_MS, member]);
    if (leases.length > 0) await this.kit.redis.call('ZADD', [this.key, ...leases.flat()]);
  }

  /** Leases ran out while nobody could renew them, so everyone gets a whole one in which to come back. */
  private async forgiveOutage(): Promise<void> {
    const { redis } = this.kit;
    const resumed = await resumedAt(redis);
    if (resumed === this.forgivenUntil) return;
    const leases = (await redis.zrangebyscore(this.key, 0, resumed + LEASE_MS)).flatMap((member) => [
      resumed + LEASE_MS,
      member,
    ]);
    if (leases.length > 0) await redis.call('ZADD', [this.key, 'XX', 'GT', ...leases]);
    this.forgivenUntil = resumed;
  }

  private async sweep(): Promise<number> {
    const { redis, config } = this.kit;
    await this.forgiveOutage();
    const lapsed = await redis.zrangebyscore(this.key, 0, Date.now(), 'WITHSCORES', 'LIMIT', 0, BATCH);
    const members = lapsed.filter((_, index) => index % 2 === 0);
    await Promise.all(
      members.map(async (member, index) => {
        const lapsedAt = lapsed[2 * index + 1] ?? null;
        const writes = await this.hooks.departure(member, Number(lapsedAt) - config.LUDOTECA_LEAVE_GRACE_MS);
        await commit(redis, {
          guards: [{ read: ['ZSCORE', this.key, member], is: lapsedAt }],
          writes: [['ZREM', this.key, member], ...writes],
        });
      }),
    );
    return untilFirst(redis, this.key);
  }
}
