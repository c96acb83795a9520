import type { Move } from '../pack/model';
import { BUTTON_BITS, DOWN, HK, HP, isCharged, LEFT, LK, LP, MK, MP, RIGHT } from '../rules/pad';
import type { Rehearsal } from '../rules/rehearsal';
import type { Fighter } from '../rules/state';

/** One tick of the pad, with 6 as towards the opponent. */
export interface Step {
  stick: number;
  buttons: number;
}

const BY_STRENGTH = [LP | LK, MP | MK, HP | HK];

export function hold(stick: number, ticks: number): Step[] {
  return Array<Step>(ticks).fill({ stick, buttons: 0 });
}

function sticksOf({ motion, from, when }: Move): number[] {
  if (!motion) return [Number(when?.stick?.[0] ?? (from === 'crouch' ? 2 : 5))];
  return [...motion.replace(/\[.\]/, '')].map(Number);
}

/** The pad's steps for a move. A crouching normal is done from down-back, which keeps a charge. */
export function gesture({ move, strength }: Pick<Rehearsal, 'move' | 'strength'>): Step[] {
  const sticks = move.from === 'crouch' && !move.motion && !move.when?.stick ? [1] : sticksOf(move);
  const buttons = BUTTON_BITS[move.button] & (BY_STRENGTH[strength] ?? 0);
  return sticks.flatMap((stick, at) => [
    ...(sticks[at - 1] === stick ? hold(5, 1) : []),
    { stick, buttons: at === sticks.length - 1 ? buttons : 0 },
  ]);
}

export function gestureTicks({ move }: Rehearsal): number {
  return sticksOf(move).length;
}

/** Whether a move could come out now, as far as the bot can tell without running the pack's script. */
export function isAvailable({ move }: Rehearsal, { pad, facing, projectiles, vars }: Fighter): boolean {
  const { motion, when } = move;
  if (motion === '[4]6' && !isCharged(pad, facing > 0 ? LEFT : RIGHT)) return false;
  if (motion === '[2]8' && !isCharged(pad, DOWN)) return false;
  if (when?.projectile !== undefined && when.projectile !== projectiles.length > 0) return false;
  return Object.entries(when?.atLeast ?? {}).every(([name, least]) => (vars[name] ?? 0) >= least);
}
