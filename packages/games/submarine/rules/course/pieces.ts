import type { At, Blob, Piece, PropArt } from './format';

// Shorthand for writing courses. Each gives plain data.

export const sea = (...floor: At[]): Piece => ({ piece: 'sea', floor });
export const tunnel = (...path: Blob[]): Piece => ({ piece: 'tunnel', path });
export const ring = (...path: Blob[]): Piece => ({ piece: 'tunnel', path, loop: true });
export const rock = (...path: Blob[]): Piece => ({ piece: 'rock', path });

/** A stalactite or a stalagmite, from its root to its tip. */
export const spike = (root: At, tip: At): Piece => rock([...root, 80], [...tip, 22]);

export const checkpoint = (at: At, heading: number): Piece => ({ piece: 'checkpoint', at, heading });
export const arrow = (at: At, heading: number): Piece => ({ piece: 'arrow', at, heading });
export const bubbles = (at: At, radius = 110): Piece => ({ piece: 'bubbles', at, radius });
export const coins = (from: At, to: At, count: number): Piece => ({ piece: 'coins', from, to, count });
export const beacon = (at: At): Piece => ({ piece: 'beacon', at });
export const prop = (art: PropArt, at: At): Piece => ({ piece: 'prop', art, at });

export function current(from: At, to: At, radius: number, pixelsPerSecond: number): Piece {
  return { piece: 'current', from, to, radius, pixelsPerSecond };
}

/** It turns clockwise when `degreesPerSecond` is positive. */
export function wheel(at: At, radius: number, degreesPerSecond: number, spokes = 4): Piece {
  return { piece: 'wheel', at, radius, spokes, degreesPerSecond };
}
