import { type ConfirmedFrame, encodeFrame, type Header, type Timeline } from '@ludoteca/engine';
import { Problem, type SnapshotMessage } from '@ludoteca/protocol';
import { Allowance } from '@ludoteca/service-kit';
import type { Member } from '../hosting/audience';

/** Sends a real-time match to the clients that have loaded its game. */
export class Feed {
  readonly members = new Set<Member>();
  private readonly snapshotAllowances = new WeakMap<Member, Allowance>();

  constructor(
    private readonly header: Header,
    private readonly timeline: Timeline,
  ) {}

  has(userId: string | null): boolean {
    return [...this.members].some((member) => member.userId === userId);
  }

  sendFrame({ until, changes, checksum }: Omit<ConfirmedFrame, 'acks'>): void {
    let forSpectators: Uint8Array | undefined;
    for (const { peer, seats } of this.members) {
      const frame =
        (seats.length === 0 && forSpectators) ||
        encodeFrame({ until, changes, checksum, acks: this.timeline.acksFor(seats) });
      if (seats.length === 0) forSpectators = frame;
      peer.send(frame);
    }
  }

  /** A snapshot costs far more than the message that asks for it, so each client gets only so many. */
  answer(member: Member, startsInMs: number | null): void {
    const allowance = this.snapshotAllowances.get(member) ?? new Allowance(2, 10);
    this.snapshotAllowances.set(member, allowance);
    if (!allowance.take()) throw new Problem(429, 'rate-limited', 'Ask for at most two snapshots a second.');
    member.peer.send(this.snapshot(startsInMs));
  }

  sendSnapshot(startsInMs: number | null): void {
    const text = this.members.size > 0 ? this.snapshot(startsInMs) : '';
    for (const { peer } of this.members) peer.send(text);
  }

  private snapshot(startsInMs: number | null): string {
    const { tick, state, inputs } = this.timeline.run;
    return JSON.stringify({
      type: 'snapshot',
      header: this.header,
      tick,
      state,
      inputs,
      startsInMs,
    } satisfies SnapshotMessage);
  }
}
