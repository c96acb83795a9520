import { type FighterPack, type Rect, UNITS_PER_PIXEL } from '../pack/model';
import { type Fighter, frameOf, type Pair } from './state';

/** The screen and a stage, in pixels. */
export const VIEW_WIDTH = 960;
export const STAGE_WIDTH = 1600;
const MARGIN = 70;

/** How far from the middle a fighter's feet can go, and how far apart two fighters can be. */
export const WALL = (STAGE_WIDTH / 2 - MARGIN) * UNITS_PER_PIXEL;
export const MAX_SPREAD = (VIEW_WIDTH - 2 * MARGIN) * UNITS_PER_PIXEL;
export const CEILING = 600 * UNITS_PER_PIXEL;
const CAMERA_LIMIT = ((STAGE_WIDTH - VIEW_WIDTH) / 2) * UNITS_PER_PIXEL;

export interface Area {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export function clamp(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}

export function cameraX([first, second]: Pair<Fighter>): number {
  return clamp(Math.trunc((first.x + second.x) / 2), CAMERA_LIMIT);
}

export function place({ near, far, bottom, top }: Rect, { x, y, facing }: Pick<Fighter, 'x' | 'y' | 'facing'>): Area {
  return {
    left: facing > 0 ? x + near : x - far,
    right: facing > 0 ? x + far : x - near,
    bottom: y + bottom,
    top: y + top,
  };
}

export function overlap(a: Area, b: Area): boolean {
  return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}

export function middleOfOverlap(a: Area, b: Area): { x: number; y: number } {
  return {
    x: Math.trunc((Math.max(a.left, b.left) + Math.min(a.right, b.right)) / 2),
    y: Math.trunc((Math.max(a.bottom, b.bottom) + Math.min(a.top, b.top)) / 2),
  };
}

export function bodyOf(fighter: Readonly<Fighter>, pack: FighterPack): Area {
  return place(frameOf(fighter, pack).push, fighter);
}

export function gapBetween(a: Area, b: Area): number {
  return Math.max(a.left - b.right, b.left - a.right);
}
