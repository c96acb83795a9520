import { BARE_PARTS, BASE, BASE_POSES } from './base';
import { inherit, lineage, mapValues, overlay } from './inheritance';
import {
  type AnimationFrame,
  type FighterPack,
  type FigureArt,
  type Hit,
  lookUp,
  type Rect,
  type SheetArt,
  type StateRule,
  UNITS_PER_PIXEL,
} from './model';
import { type Figure, PARTS, type Pose, type Sheet } from './schema/art';
import type { FighterManifest } from './schema/manifest';
import type { Box, FrameSource, Posture, StateSource } from './schema/states';

const MOVE_PRECEDENCE = ['special', 'throw', 'normal'];

/** A distance that an author wrote for a fighter of size 100, in units for this fighter. */
export function scaled(pixels: number, size: number): number {
  return Math.round((pixels * size * UNITS_PER_PIXEL) / 100);
}

/** Resolves a manifest, whose references are known to be sound, into what the rules and the screen read. */
export function compileFighter(source: FighterManifest, art: Figure | Sheet): Omit<FighterPack, 'files'> {
  const { kind, id, name, colour, blurb, quote, ending, stats, variables } = source;
  const boxes = new Map(Object.entries({ ...BASE.boxes, ...source.boxes }));
  const hits = mapValues(inherit(overlay(BASE.hits, source.hits)), (hit) => ({ ...BASE.hits.medium, ...hit }) as Hit);

  function rect([x, y, width, height]: Box): Rect {
    const units = (pixels: number) => scaled(pixels, stats.size);
    return { near: units(x), far: units(x + width), bottom: units(y), top: units(y + height) };
  }

  function compileFrames(sources: readonly FrameSource[], posture: Posture): AnimationFrame[] {
    let start = 0;
    let strike = -1;
    return sources.map(({ ticks, pose, anchor = [0, 0], hurt = [posture], hit = [], push, victim, do: action }, at) => {
      if (hit.length > 0 && !sources[at - 1]?.hit?.length) strike++;
      start += ticks;
      return {
        start: start - ticks,
        ticks,
        pose,
        anchor,
        hurt: hurt.flatMap((box) => (typeof box === 'string' ? lookUp(boxes, box) : [box])).map(rect),
        hit: hit.map(rect),
        strike,
        push: rect(push ?? (lookUp(boxes, `${posture}-push`)[0] as Box)),
        victim: victim && { x: scaled(victim[0], stats.size), y: scaled(victim[1], stats.size), tilt: victim[2] },
        action,
      };
    });
  }

  function compileState(state: StateSource): StateRule {
    const { posture = 'stand', control = 'none', loop = false, friction = 0, dodgesProjectiles = false } = state;
    const frames = compileFrames(state.frames ?? [], posture);
    return {
      posture,
      control,
      loop,
      friction,
      dodgesProjectiles,
      frames,
      next: state.next,
      land: state.land,
      timeline: frames.flatMap((frame) => Array<AnimationFrame>(frame.ticks).fill(frame)),
      hits: (state.hits ?? ['medium']).map((hit) => lookUp(hits, hit)),
      cancels: state.cancels ?? [],
      transitions: state.transitions ?? [],
    };
  }

  return {
    kind,
    id,
    name,
    colour,
    blurb,
    quote,
    ending,
    stats,
    variables,
    hits,
    states: mapValues(inherit(overlay(BASE.states, source.states)), compileState),
    // Spreading the pack's moves first puts them ahead of the inherited ones; spreading them last lets them win.
    moves: Object.entries({ ...source.moves, ...BASE.moves, ...source.moves })
      .map(([state, move]) => ({ ...move, state }))
      .sort((a, b) => MOVE_PRECEDENCE.indexOf(a.kind) - MOVE_PRECEDENCE.indexOf(b.kind)),
    projectiles: mapValues(new Map(Object.entries(source.projectiles)), (projectile) => ({
      ...projectile,
      box: rect(projectile.box),
      hit: lookUp(hits, projectile.hit),
    })),
    effects: new Map(Object.entries({ ...BASE.effects, ...source.effects })),
    sounds: new Map(Object.entries({ ...BASE.sounds, ...source.sounds })),
    art: art.type === 'figure' ? compileFigure(art) : compileSheet(art),
  };
}

function compileFigure({ parts, poses, ...figure }: Figure): FigureArt {
  const resolved = inherit(overlay(BASE_POSES, poses));
  const shapesOf = (part: (typeof PARTS)[number]) =>
    (parts[part] ?? ['bare'])
      .flatMap((shape) => (shape === 'bare' ? (BARE_PARTS[part] ?? []) : [shape]))
      .filter((shape) => shape !== 'bare');
  return {
    ...figure,
    parts: new Map(PARTS.map((part) => [part, shapesOf(part)])),
    poses: mapValues(resolved, (pose) => ({ ...resolved.get('stance'), ...pose }) as Pose),
  };
}

/** An inherited pose that has no cell borrows the cell of the pose that it is like. */
function compileSheet(sheet: Sheet): SheetArt {
  const base = new Map(Object.entries(BASE_POSES));
  const cells = new Map(Object.entries(sheet.poses));
  const borrowed = mapValues(base, (_, name) => {
    const lender = lineage(base, name).find((ancestor) => cells.has(ancestor));
    return cells.get(lender ?? 'stance') ?? 0;
  });
  return { ...sheet, poses: new Map([...borrowed, ...cells]) };
}
