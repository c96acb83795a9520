import { type Seat, TICKS_PER_SECOND } from '@ludoteca/engine';
import type { Course } from '../../rules/course/build';
import { isOnGrid, type RaceState, type Submarine } from '../../rules/state';
import { hasAir } from '../../rules/supplies';

/** Something worth a sound or a spark. */
export interface Happening {
  type: keyof ReturnType<typeof countsOf> | 'splash' | 'breath' | 'gasp';
  seat: Seat;
}

export const LOW_OXYGEN_TICKS = 7 * TICKS_PER_SECOND;
/** A step longer than this is a seek or a catch-up, and passes in silence. */
const JUMP_TICKS = 90;
/** A rollback may move a blow by a few ticks. It is still the same blow. */
const SAME_BLOW_TICKS = 10;

/** Numbers that only grow. Each rise is one happening. */
function countsOf(submarine: Submarine, { phase, tick, startTick }: RaceState, { checkpoints, plan }: Course) {
  const finished = submarine.status === 'finished';
  const passed = submarine.splits.length - (finished ? 1 : 0);
  const laps = checkpoints.length === 0 ? 0 : Math.floor(passed / checkpoints.length);
  return {
    count: phase === 'briefing' ? -9 : Math.min(-1, Math.floor((tick - startTick) / TICKS_PER_SECOND)),
    go: Number(!isOnGrid({ phase })),
    blow: submarine.blowTick,
    coin: submarine.coins.length,
    banked: plan.goal.type === 'expedition' ? submarine.banked : 0,
    beacon: submarine.beacons.length,
    checkpoint: passed - laps,
    lap: laps,
    finish: Number(finished),
    wreck: Number(submarine.status === 'wrecked'),
  };
}

type Counts = ReturnType<typeof countsOf>;

/** Watches successive states, and reports each happening once, however often a rollback plays it again. */
export class Lookout {
  private tick = Number.NEGATIVE_INFINITY;
  private seen: { counts: Counts; airborne: boolean; breathing: boolean }[] = [];

  constructor(private readonly course: Course) {}

  watch(state: RaceState): Happening[] {
    if (Math.abs(state.tick - this.tick) > JUMP_TICKS) {
      this.seen = [];
      this.tick = state.tick;
    }
    const newSecond = Math.floor(state.tick / TICKS_PER_SECOND) > Math.floor(this.tick / TICKS_PER_SECOND);
    this.tick = Math.max(this.tick, state.tick);

    return state.submarines.flatMap((submarine, seat) => {
      const counts = countsOf(submarine, state, this.course);
      const now = { counts, airborne: submarine.y < 0, breathing: hasAir(submarine, this.course) };
      const before = this.seen[seat] ?? now;
      const types: Happening['type'][] = [];
      for (const type of Object.keys(counts) as (keyof Counts)[]) {
        if (counts[type] > before.counts[type] + (type === 'blow' ? SAME_BLOW_TICKS : 0)) types.push(type);
        counts[type] = Math.max(counts[type], before.counts[type]);
      }
      this.seen[seat] = now;
      if (state.phase === 'racing' && submarine.status === 'racing') {
        if (now.airborne !== before.airborne && Math.abs(submarine.vy) > 600) types.push('splash');
        else if (now.breathing && !before.breathing) types.push('breath');
        if (newSecond && !now.breathing && submarine.oxygen < LOW_OXYGEN_TICKS) types.push('gasp');
      }
      return types.map((type) => ({ type, seat }));
    });
  }
}
