import type { Input } from '@ludoteca/engine';
import { padDirections } from '@ludoteca/ui/game';
import { DOWN, LEFT, READY, RIGHT, UP } from '../../rules/input';

const pad = padDirections();

/** On a keyboard, the briefing's own button says ready. */
export const BINDINGS = {
  up: ['ArrowUp', 'KeyW', ...pad.up],
  down: ['ArrowDown', 'KeyS', ...pad.down],
  left: ['ArrowLeft', 'KeyA', ...pad.left],
  right: ['ArrowRight', 'KeyD', ...pad.right],
  ready: ['Pad0:Button0'],
};
export type Control = keyof typeof BINDINGS;

const BITS: Record<Control, Input> = { up: UP, down: DOWN, left: LEFT, right: RIGHT, ready: READY };

export function inputOf(held: ReadonlySet<Control>): Input {
  return [...held].reduce((input, control) => input | BITS[control], 0);
}
