import type { Seat } from '../log';
import { type Input, type Pilot, TICK_MS } from './contract';
import { Run } from './run';
import { type Frame, MAX_FRAME_GAP_MS, type RealtimeSession } from './session';
import type { World } from './world';

/** Runs the rules in the browser alone. Nothing is logged, so nothing is earned. */
export class LocalSession<State, Assets> implements RealtimeSession<State, Assets> {
  readonly roundTripMs = null;
  readonly seats: readonly Seat[];
  readonly run: Run<State, Assets>;
  paused = false;
  private previous: State;
  private lastFrameMs: number | undefined;
  private owedMs = 0;

  /** `pilots` has a bot for each seat that no person plays, and null for the rest. */
  constructor(
    readonly world: World<State, Assets>,
    private readonly pilots: readonly (Pilot<State> | null)[],
  ) {
    this.seats = pilots.flatMap((pilot, seat) => (pilot ? [] : seat));
    this.run = new Run(world);
    this.previous = world.rules.clone(this.run.state);
  }

  frame(nowMs: number, readInput: (seat: Seat) => Input): Frame<State> {
    if (!this.paused) this.owedMs += Math.min(nowMs - (this.lastFrameMs ?? nowMs), MAX_FRAME_GAP_MS);
    this.lastFrameMs = nowMs;
    for (; this.owedMs >= TICK_MS; this.owedMs -= TICK_MS) this.step(readInput);
    const { tick, state } = this.run;
    const alpha = this.paused || this.isOver() ? 1 : this.owedMs / TICK_MS;
    return { tick, state, previous: this.previous, alpha, confirmedTick: tick, corrected: false };
  }

  /** Takes one tick, even while paused. */
  step(readInput: (seat: Seat) => Input): void {
    if (this.isOver()) return;
    const { run } = this;
    this.previous = this.world.rules.clone(run.state);
    this.pilots.forEach((pilot, seat) => {
      run.inputs[seat] = pilot ? pilot.input(run.state) : readInput(seat);
    });
    run.step();
  }

  private isOver(): boolean {
    return this.world.rules.outcome(this.run.state) !== null;
  }
}
