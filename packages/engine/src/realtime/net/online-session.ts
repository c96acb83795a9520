import type { Seat } from '../../log';
import { type Input, TICK_MS } from '../contract';
import { Run, type Snapshot } from '../run';
import type { Frame, RealtimeSession } from '../session';
import type { World } from '../world';
import type { ConfirmedFrame, InputMessage } from './frames';
import { TickClock } from './tick-clock';

/** The way to the server. */
export interface Uplink {
  readonly roundTripMs: number | null;
  send(message: InputMessage): void;
  requestSnapshot(): void;
}

/** Covers a 200 ms round trip, a half-second stall and a frame left out. Past it the picture waits for the server. */
export const MAX_PREDICTION_TICKS = 51;
/** Inputs aim to arrive this early, so that jitter does not make them late. */
const MARGIN_MS = 25;
/** A screen that has not drawn for this long is in a hidden tab. */
const HIDDEN_AFTER_MS = 1000;

/** A client's side of a real-time match: it runs ahead of the server on guesses, and rolls back when they were wrong. */
export class OnlineSession<State = unknown, Assets = unknown> implements RealtimeSession<State, Assets> {
  /** Made only of what the server has decided. */
  confirmed: Run<State, Assets>;
  private predicted: Run<State, Assets>;
  private previous: State;
  private isMispredicted = false;
  private readonly clock = new TickClock();
  /** This device's changes that the server has not yet taken, oldest first. */
  private pending: InputMessage[] = [];
  private readonly lastSent = new Map<Seat, InputMessage>();
  private serial = 0;
  private lastFrameMs = 0;

  constructor(
    readonly world: World<State, Assets>,
    readonly seats: readonly Seat[],
    private readonly uplink: Uplink,
  ) {
    this.confirmed = new Run(world);
    this.predicted = new Run(world);
    this.previous = world.rules.clone(this.predicted.state);
  }

  get roundTripMs(): number | null {
    return this.uplink.roundTripMs;
  }

  /** `startsInMs` is null while the match stands still. */
  receiveSnapshot(snapshot: Snapshot<State>, startsInMs: number | null, nowMs: number): void {
    this.confirmed = new Run(this.world, snapshot);
    this.clock.reset(snapshot.tick, startsInMs === null ? null : nowMs + startsInMs);
    this.pending = [];
    this.lastSent.clear();
    this.isMispredicted = true;
  }

  receiveFrame(frame: ConfirmedFrame, nowMs: number): void {
    this.isMispredicted ||= !this.wasForeseen(frame);
    this.seats.forEach((seat, index) => {
      const last = this.pending.findIndex((sent) => sent.seat === seat && sent.serial === frame.acks[index]);
      this.pending = this.pending.filter((sent, place) => sent.seat !== seat || place > last);
    });
    this.confirmed.play(frame.changes, frame.until);
    this.clock.heard(frame.until, nowMs);
    if (frame.checksum !== undefined && frame.checksum !== this.confirmed.checksum()) this.uplink.requestSnapshot();
    if (nowMs - this.lastFrameMs > HIDDEN_AFTER_MS) this.sendChanges(this.confirmed.tick, () => 0);
  }

  frame(nowMs: number, readInput: (seat: Seat) => Input): Frame<State> {
    const { rules } = this.world;
    this.lastFrameMs = nowMs;
    const leadMs = this.seats.length > 0 ? (this.roundTripMs ?? 0) + MARGIN_MS - rules.inputDelay * TICK_MS : 0;
    const position = this.clock.read(nowMs, Math.max(0, leadMs), this.confirmed.tick + MAX_PREDICTION_TICKS);
    const wanted = Math.max(Math.ceil(position), this.confirmed.tick);

    const corrected = this.isMispredicted || this.predicted.tick < this.confirmed.tick;
    this.sendChanges(Math.max(wanted - 1, Math.min(this.predicted.tick, wanted)) + rules.inputDelay, readInput);
    if (corrected) this.rollBack();
    this.predictUpTo(wanted);

    const { tick, state } = this.predicted;
    const alpha = Math.min(1, Math.max(0, 1 - (tick - position)));
    return { tick, state, previous: this.previous, alpha, confirmedTick: this.confirmed.tick, corrected };
  }

  private sendChanges(earliestTick: number, readInput: (seat: Seat) => Input): void {
    for (const seat of this.seats) {
      const input = readInput(seat);
      const last = this.lastSent.get(seat);
      const tick = Math.max(earliestTick, (last?.tick ?? -1) + 1);
      // While the picture stands still, changes would otherwise pile up on ticks further and further ahead.
      if (input === last?.input || tick > earliestTick + 1) continue;
      this.serial = (this.serial % 255) + 1;
      const message = { seat, serial: this.serial, tick, input };
      this.lastSent.set(seat, message);
      this.pending.push(message);
      this.uplink.send(message);
    }
  }

  /** Whether the frame holds exactly this device's own changes, each on the tick that it asked for. */
  private wasForeseen({ changes, until }: ConfirmedFrame): boolean {
    const foreseen = this.pending
      .filter(({ tick }) => tick < until)
      .flatMap(({ tick, seat, input }) => [tick, seat, input]);
    return foreseen.length === changes.length && foreseen.every((value, index) => value === changes[index]);
  }

  private rollBack(): void {
    this.predicted = new Run(this.world, this.confirmed.snapshot());
    this.previous = this.world.rules.clone(this.confirmed.state);
    this.isMispredicted = false;
    // The server will take late changes one a tick from its next open tick, so guess the same.
    const nextFree = new Map<Seat, number>();
    this.pending = this.pending.map((sent) => {
      const tick = Math.max(sent.tick, nextFree.get(sent.seat) ?? this.confirmed.tick);
      nextFree.set(sent.seat, tick + 1);
      return { ...sent, tick };
    });
  }

  private predictUpTo(wanted: number): void {
    const { predicted } = this;
    const { rules } = this.world;
    while (predicted.tick < wanted && !rules.outcome(predicted.state)) {
      if (predicted.tick === wanted - 1) this.previous = rules.clone(predicted.state);
      for (const { tick, seat, input } of this.pending) {
        if (tick === predicted.tick) predicted.inputs[seat] = input;
      }
      predicted.step();
    }
  }
}
