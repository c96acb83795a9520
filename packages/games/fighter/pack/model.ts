import type { Script } from '../lua/script';
import type { PackFiles } from './archive';
import type { Effect, Figure, Part, Pose, Shape, Sheet } from './schema/art';
import type { FighterManifest, StageManifest, Stats } from './schema/manifest';
import type { Sound } from './schema/sound';
import type { Action, HitSource, MoveSource, Posture, ProjectileSource, StateSource } from './schema/states';

/** The rules measure in sixtieths of a pixel, so that a speed in pixels a second is also units a tick. */
export const UNITS_PER_PIXEL = 60;

/** In units, forward and up from the feet. */
export interface Rect {
  near: number;
  far: number;
  bottom: number;
  top: number;
}

export interface AnimationFrame {
  /** The tick of its state on which this frame begins. */
  start: number;
  ticks: number;
  pose: string;
  /** In pixels. */
  anchor: readonly [number, number];
  hurt: readonly Rect[];
  hit: readonly Rect[];
  /** Which run of frames with hit boxes this belongs to, from 0. Each run lands at most once. */
  strike: number;
  push: Rect;
  victim?: { x: number; y: number; tilt: number };
  action?: Action;
}

type OptionalInHit = 'like' | 'launch' | 'hold';
export type Hit = Required<Omit<HitSource, OptionalInHit>> & Pick<HitSource, OptionalInHit>;

type Resolved = 'control' | 'loop' | 'cancels' | 'transitions' | 'friction' | 'dodgesProjectiles';
export interface StateRule extends Required<Pick<StateSource, Resolved>>, Pick<StateSource, 'next' | 'land'> {
  posture: Posture;
  frames: readonly AnimationFrame[];
  /** The frame shown on each tick; its length is the state's duration. */
  timeline: readonly AnimationFrame[];
  hits: readonly Hit[];
}

export interface Move extends MoveSource {
  state: string;
}

export interface ProjectileRule extends Omit<ProjectileSource, 'box' | 'hit'> {
  box: Rect;
  hit: Hit;
}

export interface FigureArt extends Pick<Figure, 'type' | 'palettes' | 'shoulders' | 'girth'> {
  parts: ReadonlyMap<Part, readonly Shape[]>;
  poses: ReadonlyMap<string, Pose>;
}

export interface SheetArt extends Omit<Sheet, 'poses'> {
  poses: ReadonlyMap<string, number>;
}

export interface FighterPack
  extends Pick<FighterManifest, 'kind' | 'id' | 'name' | 'colour' | 'blurb' | 'quote' | 'ending'> {
  stats: Stats;
  variables: Readonly<Record<string, number>>;
  states: ReadonlyMap<string, StateRule>;
  /** In the order that they are tried. */
  moves: readonly Move[];
  hits: ReadonlyMap<string, Hit>;
  projectiles: ReadonlyMap<string, ProjectileRule>;
  effects: ReadonlyMap<string, Effect>;
  sounds: ReadonlyMap<string, Sound>;
  art: FigureArt | SheetArt;
  script?: Script;
  files: PackFiles;
}

export interface StagePack extends StageManifest {
  files: PackFiles;
}

export type LoadedPack = FighterPack | StagePack;

/** Looks up a name that loading has already checked. */
export function lookUp<Value>(table: ReadonlyMap<string, Value>, name: string): Value {
  const value = table.get(name);
  if (value === undefined) throw new Error(`Nothing in the pack is called "${name}".`);
  return value;
}
