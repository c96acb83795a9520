import type { Seat } from '@ludoteca/engine';
import type { Color } from 'chessops/types';

/** Seat 0 is White. */
export type Side = 0 | 1;
export type BySide<T> = readonly [T, T];

export function sideOf(seat: Seat): Side {
  return seat === 0 ? 0 : 1;
}

export function opponentOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function colourOf(side: Side): Color {
  return side === 0 ? 'white' : 'black';
}

export function sideToMove(fen: string): Side {
  return fen.includes(' w ') ? 0 : 1;
}

export function withSide<T>([white, black]: BySide<T>, side: Side, value: T): BySide<T> {
  return side === 0 ? [value, black] : [white, value];
}
