import type { Input } from '@ludoteca/engine';
import type { Button } from '../pack/schema/states';

export const UP = 1;
export const DOWN = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const LP = 16;
export const MP = 32;
export const HP = 64;
export const LK = 128;
export const MK = 256;
export const HK = 512;
export const START = 1024;
/** The bits above the pad's name the tile that a mouse or finger points at on a select screen, from 1. */
export const POINTER_SHIFT = 11;

export const BUTTON_BITS: Record<Button, number> = { LP, MP, HP, LK, MK, HK, punch: LP | MP | HP, kick: LK | MK | HK };
export const ATTACKS = BUTTON_BITS.punch | BUTTON_BITS.kick;

/** A press waits this many ticks for the fighter to be free. */
const PRESS_BUFFER_TICKS = 5;
const CHARGE_TICKS = 42;
/** A full charge lasts this long after the direction is let go. */
const CHARGE_GRACE_TICKS = 12;
const CHARGE_DIRECTIONS = [LEFT, RIGHT, DOWN];
const HISTORY = 10;

/** A direction as on a number pad, seen on the screen: 6 is always right. */
export interface Tilt {
  direction: number;
  since: number;
}

export interface Pad {
  held: Input;
  /** Counts ticks, but stands still in hit stop, so that a cancel can be entered at leisure. */
  clock: number;
  /** The latest directions, newest first. It is replaced, never changed in place. */
  tilts: readonly Tilt[];
  pressed: number;
  pressedAt: number;
  /** Whether the press has started a move. */
  spent: boolean;
  turnedAt: number;
  /** For left, right and down: ticks held, and ticks for which the charge is still good. */
  charging: number[];
  charged: number[];
}

export function newPad(): Pad {
  return {
    held: 0,
    clock: 0,
    tilts: [{ direction: 5, since: 0 }],
    pressed: 0,
    pressedAt: 0,
    spent: false,
    turnedAt: -100,
    charging: [0, 0, 0],
    charged: [0, 0, 0],
  };
}

export function clonePad(pad: Pad): Pad {
  return { ...pad, charging: [...pad.charging], charged: [...pad.charged] };
}

/** Left with right is neither; up with down is up. */
function clean(input: Input): Input {
  const across = input & LEFT && input & RIGHT ? input & ~(LEFT | RIGHT) : input;
  return (across & UP ? across & ~DOWN : across) & (START - 1);
}

export function directionOf(input: Input): number {
  const held = clean(input);
  return 5 + (held & RIGHT ? 1 : held & LEFT ? -1 : 0) + (held & UP ? 3 : held & DOWN ? -3 : 0);
}

/** Turns a direction on the screen into one where 6 is forward, or back again. */
export function byFacing(direction: number, facing: number): number {
  return facing > 0 ? direction : direction + 2 - 2 * ((direction - 1) % 3);
}

export function inputFor(direction: number): Input {
  return ([LEFT, 0, RIGHT][(direction - 1) % 3] ?? 0) | (direction > 6 ? UP : direction < 4 ? DOWN : 0);
}

export function record(pad: Pad, raw: Input, frozen: boolean): void {
  const input = clean(raw);
  if (!frozen) pad.clock++;
  const direction = directionOf(input);
  if (direction !== pad.tilts[0]?.direction) {
    pad.tilts = [{ direction, since: pad.clock }, ...pad.tilts.slice(0, HISTORY - 1)];
  }
  const fresh = input & ~pad.held & ATTACKS;
  if (fresh) {
    pad.pressed = fresh;
    pad.pressedAt = pad.clock;
    pad.spent = false;
  }
  pad.held = input;
  CHARGE_DIRECTIONS.forEach((bit, at) => {
    const ticks = input & bit ? Math.min((pad.charging[at] ?? 0) + 1, CHARGE_TICKS) : 0;
    pad.charging[at] = ticks;
    pad.charged[at] =
      ticks === CHARGE_TICKS ? CHARGE_GRACE_TICKS : Math.max(0, (pad.charged[at] ?? 0) - Number(!frozen));
  });
}

/** The buttons pressed lately, spent or not. */
export function recentPress(pad: Pad): number {
  return pad.clock - pad.pressedAt < PRESS_BUFFER_TICKS ? pad.pressed : 0;
}

export function isCharged(pad: Pad, bit: number): boolean {
  return (pad.charged[CHARGE_DIRECTIONS.indexOf(bit)] ?? 0) > 0;
}

/** 0 for light, 1 for medium and 2 for heavy: the strongest among some buttons. */
export function strengthOf(buttons: number): number {
  return buttons & (HP | HK) ? 2 : buttons & (MP | MK) ? 1 : 0;
}
