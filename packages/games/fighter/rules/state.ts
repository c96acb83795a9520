import { type AnimationFrame, type FighterPack, lookUp, type StateRule } from '../pack/model';
import { clonePad, newPad, type Pad } from './pad';

export type Pair<Item> = [Item, Item];
export type Sign = 1 | -1;

/** Something to show or play. It stays in the state for a while, so that a screen can tell what it has already shown. */
export interface Cue {
  tick: number;
  kind: 'sound' | 'effect' | 'callout';
  name: string;
  /** Whether the name is looked up in the opponent's pack, as for the sound of a blow taken. */
  foreign: boolean;
  x: number;
  y: number;
}

export interface Projectile {
  name: string;
  x: number;
  y: number;
  vx: number;
  vy: number;
  facing: Sign;
  age: number;
  strength: number;
  power: number;
}

/** Positions are in units from the middle of the floor, with y upwards; speeds are in units a tick. */
export interface Fighter {
  /** An index into the roster. */
  pack: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  facing: Sign;
  /** -1 when left of the opponent. It keeps its value while both stand on the same spot. */
  side: Sign;
  state: string;
  time: number;
  life: number;
  /** Ticks of hit stop left. */
  freeze: number;
  /** Ticks of hit or block stun left. */
  stun: number;
  /** The speed of being pushed back, and whether a wall would turn it against the attacker. */
  push: number;
  rebounds: boolean;
  /** The last strike of this state that landed, how, and when. */
  strike: number;
  contact: 'none' | 'hit' | 'blocked';
  contactTime: number;
  /** 0, 1 or 2, by the button that began the move. */
  strength: number;
  power: number;
  /** The hit with which a held opponent is let go on this tick. */
  release: string | null;
  /** Ticks left in which a throw can be broken, and in which one cannot be thrown. */
  breakWindow: number;
  throwGuard: number;
  /** The latest combo taken. */
  comboHits: number;
  comboDamage: number;
  comboTick: number;
  juggles: number;
  vars: Record<string, number>;
  pad: Pad;
  projectiles: Projectile[];
  cues: Cue[];
}

export interface Choice {
  cursor: number;
  locked: boolean;
  /** The last input, to tell a press from a hold. */
  held: number;
}

export type Phase = 'fighters' | 'stage' | 'intro' | 'fight' | 'ending' | 'over';
export type Finish = 'knockout' | 'double-knockout' | 'time';

export interface Fight {
  tick: number;
  seed: number;
  phase: Phase;
  phaseTime: number;
  choices: Pair<Choice>;
  /** Whether each seat has a say in the stage. Bots have none. */
  voters: readonly [boolean, boolean];
  /** An index into the stages. */
  stage: number;
  round: number;
  /** Ticks left in the round, or to choose. */
  clock: number;
  wins: Pair<number>;
  /** How the last round ended, and who won it. */
  finish: Finish | null;
  winner: number | null;
  fighters: Pair<Fighter>;
}

export function newFighter(index: number, pack: FighterPack, side: Sign, x: number): Fighter {
  return {
    pack: index,
    x,
    y: 0,
    vx: 0,
    vy: 0,
    facing: opposite(side),
    side,
    state: 'intro',
    time: 0,
    life: pack.stats.life,
    freeze: 0,
    stun: 0,
    push: 0,
    rebounds: false,
    strike: -1,
    contact: 'none',
    contactTime: 0,
    strength: 0,
    power: 100,
    release: null,
    breakWindow: 0,
    throwGuard: 0,
    comboHits: 0,
    comboDamage: 0,
    comboTick: 0,
    juggles: 0,
    vars: { ...pack.variables },
    pad: newPad(),
    projectiles: [],
    cues: [],
  };
}

export function opposite(sign: Sign): Sign {
  return sign === 1 ? -1 : 1;
}

export function both<From, To>(
  [first, second]: readonly [From, From],
  make: (item: From, seat: 0 | 1) => To,
): Pair<To> {
  return [make(first, 0), make(second, 1)];
}

export function other<Item>(pair: readonly [Item, Item], seat: number): Item {
  return pair[seat === 0 ? 1 : 0];
}

export function ruleOf(fighter: Pick<Fighter, 'state'>, pack: FighterPack): StateRule {
  return lookUp(pack.states, fighter.state);
}

/** A state that outlasts its frames, as in a long fall, stays on the last. */
export function frameOf(fighter: Pick<Fighter, 'state' | 'time'>, pack: FighterPack): AnimationFrame {
  const { timeline } = ruleOf(fighter, pack);
  return timeline[Math.min(fighter.time, timeline.length - 1)] as AnimationFrame;
}

/** `vars` and `cues` are replaced, never changed in place, so copies may share them. */
export function cloneFight(fight: Fight): Fight {
  return {
    ...fight,
    choices: both(fight.choices, (choice) => ({ ...choice })),
    wins: [...fight.wins],
    fighters: both(fight.fighters, (fighter) => ({
      ...fighter,
      pad: clonePad(fighter.pad),
      projectiles: fighter.projectiles.map((projectile) => ({ ...projectile })),
    })),
  };
}
