import type { Input } from './contract';
import { openingState, type World } from './world';

/** Everything that a run needs to go on from a tick. */
export interface Snapshot<State = unknown> {
  tick: number;
  state: State;
  inputs: Input[];
}

/** A state stepping through time. Each seat's input holds until it is changed. */
export class Run<State = unknown, Assets = unknown> {
  /** How many steps have been taken, which is also the number of the next. */
  tick: number;
  readonly state: State;
  readonly inputs: Input[];

  /** Takes ownership of `from`. */
  constructor(
    readonly world: World<State, Assets>,
    from?: Snapshot<State>,
  ) {
    this.tick = from?.tick ?? 0;
    this.state = from ? from.state : openingState(world);
    this.inputs = from?.inputs ?? world.setup.seats.map(() => 0);
  }

  step(): void {
    this.world.rules.step(this.state, this.inputs, this.world.assets);
    this.tick++;
  }

  /** Steps up to a tick. `changes` holds triples of tick, seat and input; those before the present are passed over. */
  play(changes: readonly number[], until: number): void {
    let next = 0;
    while (this.tick < until) {
      for (; next < changes.length && (changes[next] as number) <= this.tick; next += 3) {
        if (changes[next] === this.tick) this.inputs[changes[next + 1] as number] = changes[next + 2] as Input;
      }
      this.step();
    }
  }

  snapshot(): Snapshot<State> {
    return { tick: this.tick, state: this.world.rules.clone(this.state), inputs: [...this.inputs] };
  }

  checksum(): number {
    return this.world.rules.checksum(this.state);
  }
}
