import type { MatchLog, Seat } from '../log';
import { TICK_MS, TICKS_PER_SECOND } from './contract';
import { Run, type Snapshot } from './run';
import { type Frame, MAX_FRAME_GAP_MS, type RealtimeSession } from './session';
import type { World } from './world';

const KEYFRAME_TICKS = 5 * TICKS_PER_SECOND;

/** Plays a log back, with seeking. A ghost is one of these, asked for the tick of the race beside it. */
export class ReplaySession<State = unknown, Assets = unknown> implements RealtimeSession<State, Assets> {
  readonly roundTripMs = null;
  readonly seats: readonly Seat[] = [];
  readonly lastTick: number;
  /** The playhead, in ticks. Set it to seek. */
  position = 0;
  /** 1 is real time, and 0 is paused. */
  speed = 0;
  private readonly changes: number[];
  private readonly keyframes: Snapshot<State>[];
  private run: Run<State, Assets>;
  private previous: State;
  private lastFrameMs: number | undefined;

  constructor(
    readonly world: World<State, Assets>,
    { entries }: MatchLog,
  ) {
    const inputs = entries.filter((entry) => entry.type === 'inputs');
    this.changes = inputs.flatMap((entry) => entry.changes);
    this.lastTick = inputs.at(-1)?.until ?? 0;
    this.run = new Run(world);
    this.keyframes = [this.run.snapshot()];
    this.previous = world.rules.clone(this.run.state);
  }

  frame(nowMs: number): Frame<State> {
    const elapsedTicks = Math.min(nowMs - (this.lastFrameMs ?? nowMs), MAX_FRAME_GAP_MS) / TICK_MS;
    this.lastFrameMs = nowMs;
    this.position = Math.max(0, Math.min(this.position + elapsedTicks * this.speed, this.lastTick));
    const tick = Math.ceil(this.position);
    const state = this.stateAt(tick);
    return {
      tick,
      state,
      previous: this.previous,
      alpha: 1 - (tick - this.position),
      confirmedTick: tick,
      corrected: false,
    };
  }

  stateAt(wanted: number): State {
    const tick = Math.min(wanted, this.lastTick);
    if (tick < this.run.tick) this.rewindBefore(tick);
    while (this.run.tick < tick) {
      const nextKeyframe = this.keyframes.length * KEYFRAME_TICKS;
      if (this.run.tick === tick - 1) this.previous = this.world.rules.clone(this.run.state);
      this.run.play(this.changes, Math.min(nextKeyframe, Math.max(tick - 1, this.run.tick + 1)));
      if (this.run.tick === nextKeyframe) this.keyframes.push(this.run.snapshot());
    }
    return this.run.state;
  }

  private rewindBefore(tick: number): void {
    const keyframe = this.keyframes[Math.floor(Math.max(0, tick - 1) / KEYFRAME_TICKS)];
    this.run = new Run(this.world, new Run(this.world, keyframe).snapshot());
    this.previous = this.world.rules.clone(this.run.state);
  }
}
