import { padDirections } from '@ludoteca/ui/game';
import { DOWN, HK, HP, LEFT, LK, LP, MK, MP, RIGHT, START, UP } from '../../rules/pad';

export const KEY_BITS = { up: UP, down: DOWN, left: LEFT, right: RIGHT, LP, MP, HP, LK, MK, HK, start: START };
export type Key = keyof typeof KEY_BITS;
export type Player = 0 | 1;
/** Such as `1.LP`: the player's number, then the key of their pad. */
export type Control = `${1 | 2}.${Key}`;

const KEYS = Object.keys(KEY_BITS) as Key[];
/** Punches on the top row of a standard gamepad and kicks below, with the heavy ones on the right shoulder. */
const PAD_BUTTONS = { LP: 2, MP: 3, HP: 5, LK: 0, MK: 1, HK: 7, start: 9 };
const KEYBOARD = [
  ['KeyW', 'KeyS', 'KeyA', 'KeyD', 'KeyR', 'KeyT', 'KeyY', 'KeyF', 'KeyG', 'KeyH', 'Digit1'],
  ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'KeyI', 'KeyO', 'KeyP', 'KeyK', 'KeyL', 'Semicolon', 'Digit2'],
] as const;

export function controlOf(player: Player, key: Key): Control {
  return `${player === 0 ? 1 : 2}.${key}`;
}

export function keyOf(control: Control): Key {
  return control.slice(2) as Key;
}

function defaultsFor(player: Player): [Control, string[]][] {
  const buttons = Object.entries(PAD_BUTTONS).map(([key, button]) => [key, [`Pad${player}:Button${button}`]]);
  const gamepad: Record<Key, string[]> = { ...padDirections(player), ...Object.fromEntries(buttons) };
  return KEYS.map((key, at) => [controlOf(player, key), [KEYBOARD[player][at] ?? '', ...gamepad[key]]]);
}

const second = defaultsFor(1);
/** Interleaved, so that the editor's two columns are the two players. */
export const DEFAULT_BINDINGS = Object.fromEntries(
  defaultsFor(0).flatMap((binding, at) => [binding, second[at] ?? binding]),
) as Record<Control, string[]>;
