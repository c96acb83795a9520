import { CLOSE_CODES } from '@ludoteca/protocol';
import { Gauge } from 'prom-client';
import { isShutOut } from '../http/door';
import type { Kit } from '../kit';
import { CALLER_CHANGED } from '../users/sign-ins';
import type { Peer } from './peer';

/** Peers are visited a slice at a time, so that ten thousand of them do not stall the process at once. */
const SLICES = 50;
const SLICE_EVERY_MS = 100;
const RECHECK_EVERY_ROUNDS = 12;

/** Every open socket of a process. Pings each every 5 s, and closes it as soon as its sign-in ends or the club shuts it out. */
export class Peers {
  private readonly slices = Array.from({ length: SLICES }, () => new Set<Peer>());
  private readonly byUser = new Map<string, Set<Peer>>();
  private added = 0;
  private visits = 0;
  private readonly wake: () => void;

  private constructor(private readonly kit: Kit) {
    this.wake = kit.life.whenDue(SLICE_EVERY_MS, 'ping sockets', async () => {
      this.visitSlice();
      return this.slices.some(({ size }) => size > 0) ? 0 : Number.POSITIVE_INFINITY;
    });
  }

  static async open(kit: Kit): Promise<Peers> {
    const peers = new Peers(kit);
    await kit.broadcasts.subscribe(CALLER_CHANGED, ({ userId }) => peers.recheck(peers.byUser.get(userId) ?? []));
    await kit.switches.onChange(() => peers.recheck(peers.all().filter(({ caller }) => !caller || caller.guest)));
    kit.broadcasts.onReconnect(() => peers.recheck(peers.all()));
    new Gauge({
      name: 'ludoteca_sockets',
      help: 'Open WebSockets',
      registers: [kit.metrics],
      collect() {
        this.set(peers.slices.reduce((total, slice) => total + slice.size, 0));
      },
    });
    return peers;
  }

  all(): Peer[] {
    return this.slices.flatMap((slice) => [...slice]);
  }

  countOf(userId: string): number {
    return this.byUser.get(userId)?.size ?? 0;
  }

  /** Gives the function that forgets the peer. */
  add(peer: Peer): () => void {
    const slice = this.slices[this.added++ % SLICES];
    const userId = peer.caller?.id;
    slice?.add(peer);
    this.wake();
    if (userId) this.byUser.set(userId, (this.byUser.get(userId) ?? new Set<Peer>()).add(peer));
    peer.ping();
    // A ban may have been published between the caller's check and now.
    this.recheck([peer]);
    return () => {
      slice?.delete(peer);
      if (userId && this.byUser.get(userId)?.delete(peer) && this.countOf(userId) === 0) this.byUser.delete(userId);
    };
  }

  private visitSlice(): void {
    const slice = this.slices[this.visits % SLICES] ?? [];
    for (const peer of slice) peer.ping();
    if (Math.floor(this.visits++ / SLICES) % RECHECK_EVERY_ROUNDS === 0) this.recheck(slice);
  }

  private recheck(peers: Iterable<Peer>): void {
    for (const peer of peers) this.kit.life.detach('recheck a sign-in', this.recheckOne(peer));
  }

  private async recheckOne(peer: Peer): Promise<void> {
    const caller = peer.caller && (await this.kit.signIns.caller(peer.caller.tokenHash));
    const hasEnded = peer.caller && !caller;
    if (caller) peer.updateCaller(caller);
    if (hasEnded || (await isShutOut(this.kit, caller))) peer.close(CLOSE_CODES.signedOut, 'signed out');
  }
}
