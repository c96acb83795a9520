import { type FighterPack, type Hit, lookUp, type Move, type Rect, UNITS_PER_PIXEL } from '../pack/model';
import { graded } from './actor';
import { place } from './arena';
import type { Assets } from './assets';
import { isAirborne } from './conditions';
import { actorsOf, exchange } from './exchange';
import { enter } from './machine';
import { optionsSchema } from './options';
import { areaOf } from './projectiles';
import { onTheirMarks } from './rounds';
import { newChoice } from './select';
import { both, type Fight, type Fighter, frameOf, ruleOf } from './state';

const MAX_TICKS = 900;
const FAR = 760;

export interface Sparring {
  fight: Fight;
  assets: Assets;
}

/** A fighter and their double, alone, this many pixels apart. */
export function spar(pack: FighterPack, distance: number): Sparring {
  const assets: Assets = { roster: [pack], stages: [], options: optionsSchema.parse({}), practice: true };
  const fight: Fight = {
    tick: 0,
    seed: 0,
    phase: 'fight',
    phaseTime: 0,
    choices: [newChoice(), newChoice()],
    voters: [false, false],
    stage: 0,
    round: 1,
    clock: 0,
    wins: [0, 0],
    finish: null,
    winner: null,
    fighters: onTheirMarks([0, 0], assets),
  };
  both(fight.fighters, (fighter) => {
    fighter.x = (fighter.side * distance * UNITS_PER_PIXEL) / 2;
  });
  for (const actor of actorsOf(fight, assets)) enter(actor, 'stand');
  return { fight, assets };
}

export function stepSparring({ fight, assets }: Sparring, inputs: readonly number[] = [0, 0]): void {
  fight.tick++;
  exchange(fight, actorsOf(fight, assets), inputs);
}

/** Puts the first fighter straight into a state: at the top of a jump, if it is one for the air. */
export function launch({ fight, assets }: Sparring, state: string, strength: number, inAir: boolean): void {
  const [actor] = actorsOf(fight, assets);
  if (inAir) actor.self.y = 180 * UNITS_PER_PIXEL;
  actor.self.strength = strength;
  enter(actor, state);
}

/** Where a move strikes on one of its ticks, from where the fighter stood. Ticks count from 1, at the press. */
export interface Strike extends Rect {
  tick: number;
}

/** What a move does against thin air. Bots plan with it, and training shows it. */
export interface Rehearsal {
  move: Move;
  strength: number;
  strikes: readonly Strike[];
  /** The first tick that can hit; 0 for a move that never does. */
  startup: number;
  active: number;
  /** Until the fighter is free again. */
  duration: number;
  damage: number;
  guard: string;
  /** How many ticks before the victim the attacker is free. Null where that depends on distance or a fall. */
  onHit: number | null;
  onBlock: number | null;
  shoots: boolean;
  /** Ticks without a hurt box, from the first. */
  invulnerable: number;
}

export function rehearse(pack: FighterPack, move: Move, strength: number): Rehearsal {
  const sparring = spar(pack, FAR);
  const [self, double] = sparring.fight.fighters;
  // Out of the round, blows do not land, so the whole move shows.
  sparring.fight.phase = 'ending';
  const origin = self.x;
  launch(sparring, move.state, strength, move.from === 'air');
  const strikes: Strike[] = [];
  let [duration, active, invulnerable] = [0, 0, 0];
  let hit = ruleOf(self, pack).hits[0];
  let shoots = false;
  for (let tick = 1; tick <= MAX_TICKS && (!duration || self.projectiles.length > 0); tick++) {
    const frame = frameOf(self, pack);
    if (!duration && isFree(self, pack)) duration = Math.max(1, tick - 1);
    if (frame.hurt.length === 0 && invulnerable === tick - 1) invulnerable = tick;
    if (frame.hit.length > 0) active++;
    const [shot] = self.projectiles;
    if (shot && strikes.length === 0) [shoots, hit] = [true, lookUp(pack.projectiles, shot.name).hit];
    const areas = [...frame.hit.map((box) => place(box, self)), ...self.projectiles.map((p) => areaOf(p, { pack }))];
    for (const { left, right, bottom, top } of areas) {
      strikes.push({ tick, near: left - origin, far: right - origin, bottom, top });
    }
    stepSparring(sparring);
    double.x = Math.max(double.x, origin + FAR * UNITS_PER_PIXEL);
  }
  const startup = strikes[0]?.tick ?? 0;
  const measurable = hit && startup > 0 && !shoots && move.from !== 'air' && hit.guard !== 'throw';
  const lastStrike = strikes.findLast(
    ({ tick }, at) => strikes[at - 1]?.tick !== tick - 1 && strikes[at - 1]?.tick !== tick,
  );
  const left = duration - (lastStrike?.tick ?? 0);
  return {
    move,
    strength,
    strikes,
    startup,
    active,
    invulnerable,
    shoots,
    duration: duration || MAX_TICKS,
    damage: startup > 0 ? damageOfMove(pack, move, strength, shoots ? hit : undefined) : 0,
    guard: hit?.guard ?? 'mid',
    onHit: measurable && hit && !hit.launch ? hit.hitStun - left : null,
    onBlock: measurable && hit ? hit.blockStun - left : null,
  };
}

export function isFree(fighter: Fighter, pack: FighterPack): boolean {
  return ruleOf(fighter, pack).control === 'full' && !isAirborne(fighter);
}

function damageOfMove(pack: FighterPack, move: Move, strength: number, shot?: Hit): number {
  const { hits } = lookUp(pack.states, move.state);
  const dealt = (shot ? [shot] : hits).flatMap((hit) => (hit.hold ? releasesFrom(pack, hit.hold) : hit));
  return Math.trunc((dealt.reduce((sum, { damage }) => sum + graded(damage, strength), 0) * pack.stats.power) / 100);
}

/** The hits with which a throw ends, through however many states it runs. */
function releasesFrom(pack: FighterPack, state: string | undefined, seen: readonly string[] = []): Hit[] {
  if (!state || seen.includes(state)) return [];
  const { frames, land, next } = lookUp(pack.states, state);
  const own = frames.flatMap(({ action }) => (action?.release ? lookUp(pack.hits, action.release) : []));
  return own.length > 0 ? own : releasesFrom(pack, land ?? next, [...seen, state]);
}

const rehearsed = new WeakMap<FighterPack, readonly Rehearsal[]>();

/** Every move of a fighter, at each strength that its button allows. */
export function rehearsalsOf(pack: FighterPack): readonly Rehearsal[] {
  const known =
    rehearsed.get(pack) ??
    pack.moves.flatMap((move) => strengthsOf(move).map((strength) => rehearse(pack, move, strength)));
  rehearsed.set(pack, known);
  return known;
}

export function strengthsOf({ button }: Move): number[] {
  return button === 'punch' || button === 'kick' ? [0, 1, 2] : ['LMH'.indexOf(button.charAt(0))];
}
