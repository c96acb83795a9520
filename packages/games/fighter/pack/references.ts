import { BASE, BASE_POSES } from './base';
import type { Document, Path } from './document';
import type { Fault } from './fault';
import { inherit, lineage, overlay } from './inheritance';
import type { Figure, Sheet } from './schema/art';
import type { FighterManifest } from './schema/manifest';
import { type Condition, POSTURES } from './schema/states';

const MAX_STATE_TICKS = 600;

/** Finds names that point at nothing, and other faults that no one field shows. */
export function checkReferences(
  { value: pack, fault }: Document<FighterManifest>,
  art: Document<Figure | Sheet>,
  functions: readonly string[],
): Fault[] {
  const faults: Fault[] = [];
  const known = {
    state: Object.keys({ ...BASE.states, ...pack.states }),
    move: ['special', ...Object.keys({ ...BASE.moves, ...pack.moves })],
    hit: Object.keys({ ...BASE.hits, ...pack.hits }),
    'set of boxes': Object.keys({ ...BASE.boxes, ...pack.boxes }),
    sound: Object.keys({ ...BASE.sounds, ...pack.sounds }),
    effect: Object.keys({ ...BASE.effects, ...pack.effects }),
    pose: Object.keys({ ...BASE_POSES, ...art.value.poses }),
    projectile: Object.keys(pack.projectiles),
    variable: Object.keys(pack.variables),
    'script function': functions,
  };
  const report = (path: Path, message: string) => faults.push(fault(path, message));
  function expect(kind: keyof typeof known, name: unknown, ...path: Path): void {
    if (typeof name === 'string' && !known[kind].includes(name)) report(path, `There is no ${kind} "${name}".`);
  }
  function checkCondition(condition: Condition | undefined, ...path: Path): void {
    expect('script function', condition?.script, ...path, 'script');
    for (const name of Object.keys(condition?.atLeast ?? {})) expect('variable', name, ...path, 'atLeast', name);
  }

  const states = overlay(BASE.states, pack.states);
  const resolvedStates = inherit(states);
  for (const [name, state] of Object.entries(pack.states)) {
    const at = ['states', name];
    for (const field of ['like', 'next', 'land'] as const) expect('state', state[field], ...at, field);
    const ticks = resolvedStates.get(name)?.frames?.reduce((sum, frame) => sum + frame.ticks, 0);
    if (!ticks) report(at, 'A state needs "frames".');
    else if (ticks > MAX_STATE_TICKS) report(at, `A state lasts at most ${MAX_STATE_TICKS} ticks.`);
    for (const [index, hit] of (state.hits ?? []).entries()) expect('hit', hit, ...at, 'hits', index);
    for (const [index, move] of (state.cancels ?? []).entries()) expect('move', move, ...at, 'cancels', index);
    for (const [index, { to, when }] of (state.transitions ?? []).entries()) {
      expect('state', to, ...at, 'transitions', index, 'to');
      checkCondition(when, ...at, 'transitions', index, 'when');
    }
    for (const [index, { pose, hurt = [], do: action = {} }] of (state.frames ?? []).entries()) {
      const frame = [...at, 'frames', index];
      expect('pose', pose, ...frame, 'pose');
      for (const box of hurt) expect('set of boxes', box, ...frame, 'hurt');
      expect('projectile', action.spawn, ...frame, 'do', 'spawn');
      expect('hit', action.release, ...frame, 'do', 'release');
      expect('sound', action.sound, ...frame, 'do', 'sound');
      expect('effect', action.effect, ...frame, 'do', 'effect');
      expect('script function', action.script, ...frame, 'do', 'script');
      for (const variable of Object.keys(action.set ?? {})) expect('variable', variable, ...frame, 'do', 'set');
    }
  }

  const hits = overlay(BASE.hits, pack.hits);
  const resolvedHits = inherit(hits);
  for (const [name, hit] of Object.entries(pack.hits)) {
    expect('hit', hit.like, 'hits', name, 'like');
    expect('state', hit.hold, 'hits', name, 'hold');
    expect('sound', hit.sound, 'hits', name, 'sound');
    expect('effect', hit.effect, 'hits', name, 'effect');
    const { guard, hold, damage = 0 } = resolvedHits.get(name) ?? {};
    if (guard === 'throw' && !hold) report(['hits', name], 'A throw needs "hold": the state that holds the victim.');
    if ([damage].flat().some((amount) => amount < 0)) report(['hits', name, 'damage'], 'Damage cannot be negative.');
  }

  for (const [name, move] of Object.entries(pack.moves)) {
    expect('state', name, 'moves', name);
    checkCondition(move.when, 'moves', name, 'when');
  }
  for (const [name, { hit, trail, art: look }] of Object.entries(pack.projectiles)) {
    expect('hit', hit, 'projectiles', name, 'hit');
    expect('effect', trail, 'projectiles', name, 'trail');
    if (resolvedHits.get(hit)?.guard === 'throw') report(['projectiles', name, 'hit'], 'A projectile cannot throw.');
    if (art.value.type === 'sheet') expect('pose', look, 'projectiles', name, 'art');
    else if (typeof look === 'string') report(['projectiles', name, 'art'], "A figure's projectile needs shapes.");
  }
  for (const name of POSTURES.map((posture) => `${posture}-push`)) {
    if ((pack.boxes[name]?.length ?? 1) !== 1) report(['boxes', name], 'A body has exactly one push box.');
  }
  for (const name of circles(states, pack.states)) report(['states', name, 'like'], 'This ends up like itself.');
  for (const name of circles(hits, pack.hits)) report(['hits', name, 'like'], 'This ends up like itself.');
  return art.value.type === 'figure' ? [...faults, ...checkFigure(art.value, art.fault)] : faults;
}

function circles(table: ReadonlyMap<string, { like?: string }>, own: object): string[] {
  return Object.keys(own).filter((name) => lineage(table, name).some((other) => table.get(other)?.like === name));
}

function checkFigure({ poses, parts, palettes }: Figure, fault: Document<unknown>['fault']): Fault[] {
  const table = overlay(BASE_POSES, poses);
  const colours = Object.keys(palettes[0] ?? {});
  const unknownPoses = Object.entries(poses).filter(([, { like }]) => like && !table.has(like));
  const unknownColours = Object.entries(parts).flatMap(([part, shapes]) =>
    shapes.flatMap((shape, index) =>
      (shape === 'bare' ? [] : [shape.fill, shape.line].flat())
        .filter((paint) => paint && !paint.startsWith('#') && !colours.includes(paint))
        .map((paint) => fault(['parts', part, index], `The first palette has no colour "${paint}".`)),
    ),
  );
  return [
    ...(colours.includes('skin') ? [] : [fault(['palettes', 0], 'The first palette needs a "skin" colour.')]),
    ...unknownPoses.map(([name, { like }]) => fault(['poses', name, 'like'], `There is no pose "${like}".`)),
    ...circles(table, poses).map((name) => fault(['poses', name, 'like'], 'This ends up like itself.')),
    ...unknownColours,
  ];
}
