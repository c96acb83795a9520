import type { Seat } from '../../log';
import { type Input, type Pilot, TICKS_PER_SECOND } from '../contract';
import type { Run } from '../run';
import type { ConfirmedFrame, InputMessage } from './frames';

/** An input stamped further ahead is brought forward, or it would hold up everything behind it. */
const MAX_LEAD_TICKS = TICKS_PER_SECOND;
/** Enough for the taps of a one-second stall. Past it the newest change replaces the one before. */
const MAX_WAITING_INPUTS = 24;
const CHECKSUM_EVERY_TICKS = TICKS_PER_SECOND;

/** The server's side of a real-time match. It decides what each seat held on each tick, and never waits for anyone. */
export class Timeline {
  /** By seat, the bot that plays it. */
  readonly pilots: (Pilot | null)[];
  private readonly waiting: InputMessage[][];
  private readonly acks: number[];
  private unsent: number[] = [];
  private framedTick: number;
  private checksummedTick: number;

  constructor(readonly run: Run) {
    this.pilots = run.inputs.map(() => null);
    this.waiting = run.inputs.map(() => []);
    this.acks = run.inputs.map(() => 0);
    this.framedTick = run.tick;
    this.checksummedTick = run.tick;
  }

  /** False when the input is not one of this game's. The caller has checked whose seat it is. */
  receive({ seat, serial, tick, input }: InputMessage): boolean {
    const waiting = this.waiting[seat];
    if (!waiting || input >= 2 ** this.run.world.rules.inputBits) return false;
    if (waiting.length === MAX_WAITING_INPUTS) waiting.pop();
    waiting.push({ seat, serial, tick: Math.min(tick, this.run.tick + MAX_LEAD_TICKS), input });
    return true;
  }

  /** Lets go of a seat's buttons, when its connection ends or is replaced. */
  release(seat: Seat): void {
    this.waiting[seat] = [{ seat, serial: 0, tick: 0, input: 0 }];
  }

  step(): void {
    const { run } = this;
    for (let seat = 0; seat < run.inputs.length; seat++) {
      const sent = this.takeInput(seat);
      const input = this.pilots[seat]?.input(run.state) ?? sent;
      if (input === undefined || input === run.inputs[seat]) continue;
      run.inputs[seat] = input;
      this.unsent.push(run.tick, seat, input);
    }
    run.step();
  }

  /** A frame with no change tells clients only what they have assumed, so every other one of those is left out. */
  get isFrameWorthSending(): boolean {
    return this.unsent.length > 0 || this.run.tick - this.framedTick > this.run.world.rules.ticksPerFrame;
  }

  /** What has been decided since the last call, which must be at most 32 ticks ago. */
  takeFrame(): Omit<ConfirmedFrame, 'acks'> {
    const { run, unsent: changes } = this;
    this.unsent = [];
    this.framedTick = run.tick;
    if (run.tick - this.checksummedTick < CHECKSUM_EVERY_TICKS) return { until: run.tick, changes };
    this.checksummedTick = run.tick;
    return { until: run.tick, changes, checksum: run.checksum() };
  }

  acksFor(seats: readonly Seat[]): number[] {
    return seats.map((seat) => this.acks[seat] ?? 0);
  }

  /** One change a tick, in order, so that a press and its release both count however late they came. */
  private takeInput(seat: Seat): Input | undefined {
    const waiting = this.waiting[seat];
    const next = waiting?.[0];
    if (!next || next.tick > this.run.tick) return undefined;
    waiting.shift();
    this.acks[seat] = next.serial;
    return next.input;
  }
}
