import { type Input, TICKS_PER_SECOND } from '@ludoteca/engine';
import { collide, meetWheels, suffer } from './collisions';
import type { Course } from './course/build';
import { READY } from './input';
import { flowAt, steer, travel } from './motion';
import { advance } from './progress';
import {
  COUNTDOWN_TICKS,
  GLIDE_TICKS,
  GRACE_TICKS,
  type Phase,
  type RaceAssets,
  type RaceState,
  type Reason,
} from './state';
import { breathe, gather } from './supplies';

export function stepRace(state: RaceState, inputs: readonly Input[], assets: RaceAssets): void {
  if (state.phase === 'over') return;
  const course = assets.courseOf(state.course);
  state.tick++;
  const due = state.tick >= state.deadline;
  switch (state.phase) {
    case 'briefing':
      state.submarines.forEach((submarine, seat) => {
        submarine.ready ||= ((inputs[seat] ?? 0) & READY) !== 0;
      });
      if (due || state.submarines.every(({ ready }) => ready)) {
        enter(state, 'countdown', COUNTDOWN_TICKS);
        state.startTick = state.deadline;
      }
      break;
    case 'countdown':
      if (due) enter(state, 'racing', course.plan.limitSeconds * TICKS_PER_SECOND);
      break;
    case 'racing':
      race(state, inputs, assets, course);
      state.reason = reasonToEnd(state, course);
      if (state.reason) enter(state, 'gliding', GLIDE_TICKS);
      break;
    case 'gliding':
      move(state, [], assets, course);
      if (due) enter(state, 'over', 0);
  }
}

function enter(state: RaceState, phase: Phase, ticks: number): void {
  state.phase = phase;
  state.deadline = state.tick + ticks;
}

function move(state: RaceState, inputs: readonly Input[], { crafts }: RaceAssets, course: Course): void {
  state.submarines.forEach((submarine, seat) => {
    const craft = crafts[seat];
    if (!craft) return;
    const inRace = state.phase === 'racing' && submarine.status === 'racing';
    steer(submarine, inRace ? (inputs[seat] ?? 0) : 0, craft.specs);
    const flow = flowAt(course, submarine);
    const blow = travel(submarine, submarine.vx + flow.x, submarine.vy + flow.y, course.terrain);
    if (!inRace) return;
    suffer(submarine, blow, state.tick);
    meetWheels(submarine, course, state.tick);
  });
}

function race(state: RaceState, inputs: readonly Input[], assets: RaceAssets, course: Course): void {
  const { submarines, tick } = state;
  const origins = submarines.map(({ x, y }) => ({ x, y }));
  move(state, inputs, assets, course);

  // Finishers and wrecks are in nobody's way.
  const racers = submarines.filter(({ status }) => status === 'racing');
  for (const a of racers) {
    for (const b of racers) {
      if (a === b) break;
      collide(a, b, course.terrain, tick);
    }
  }

  submarines.forEach((submarine, seat) => {
    const craft = assets.crafts[seat];
    if (!craft || submarine.status !== 'racing') return;
    breathe(submarine, course, craft.specs);
    gather(submarine, course, craft.specs);
    advance(submarine, origins[seat] ?? submarine, course, tick - state.startTick);
    if (submarine.status === 'racing' && submarine.hull === 0) {
      submarine.status = 'wrecked';
      submarine.wreckTick = tick;
    }
  });
  if (submarines.some(({ status }) => status === 'finished')) {
    state.deadline = Math.min(state.deadline, tick + GRACE_TICKS);
  }
}

function reasonToEnd({ submarines, tick, deadline }: RaceState, { plan }: Course): Reason | null {
  const racing = submarines.filter(({ status }) => status === 'racing').length;
  if (submarines.some(({ status }) => status === 'finished')) {
    if (racing > 0 && tick < deadline) return null;
    return plan.goal.type === 'race' ? 'finished' : 'expedition-complete';
  }
  if (racing === 0) return 'wrecked';
  if (racing === 1 && submarines.length > 1) return 'last-afloat';
  return tick >= deadline ? 'time-up' : null;
}
