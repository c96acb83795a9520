import { type Input, TICKS_PER_SECOND } from '@ludoteca/engine';
import { UNITS_PER_PIXEL } from '../pack/model';
import { type Actor, cue } from './actor';
import { type Assets, packOf } from './assets';
import { isAirborne } from './conditions';
import { actorsOf, exchange } from './exchange';
import { enter } from './machine';
import { both, type Fight, type Fighter, newFighter, other, type Pair, type Phase, ruleOf } from './state';

const INTRO_TICKS = 110;
/** "Fight!" shows from here on. */
export const READY_TICKS = 70;
const ENDING_TICKS = 220;
/** From here on the winner celebrates. */
export const VERDICT_TICKS = 90;
/** Rounds played beyond the agreed number before a level match is called a draw. */
const EXTRA_ROUNDS = 2;

const START_X = 170 * UNITS_PER_PIXEL;
/** In practice, life comes back this long after a combo. */
const REFILL_TICKS = 75;

export function enterPhase(fight: Fight, phase: Phase): void {
  fight.phase = phase;
  fight.phaseTime = 0;
}

export function onTheirMarks(packs: Pair<number>, assets: Assets): Pair<Fighter> {
  return both(packs, (pack, seat) => {
    const side = seat === 0 ? -1 : 1;
    return newFighter(pack, packOf({ pack }, assets), side, side * START_X);
  });
}

export function startRound(fight: Fight, assets: Assets): void {
  fight.round++;
  fight.clock = assets.options.roundSeconds * TICKS_PER_SECOND;
  fight.fighters = onTheirMarks(
    both(fight.fighters, ({ pack }) => pack),
    assets,
  );
  enterPhase(fight, 'intro');
  if (assets.practice) begin(fight, actorsOf(fight, assets));
}

function begin(fight: Fight, actors: Pair<Actor>): void {
  for (const actor of actors) enter(actor, 'stand');
  enterPhase(fight, 'fight');
}

export function stepRound(fight: Fight, inputs: readonly Input[], assets: Assets): void {
  const actors = actorsOf(fight, assets);
  exchange(fight, actors, fight.phase === 'ending' ? [0, 0] : inputs);
  if (fight.phase === 'intro') {
    if (fight.phaseTime >= INTRO_TICKS) begin(fight, actors);
  } else if (fight.phase === 'ending') stepEnding(fight, actors, assets);
  else if (assets.practice) actors.forEach(refill);
  else if (--fight.clock === 0 || fight.fighters.some(({ life }) => life === 0)) endRound(fight, actors);
}

function refill({ self, pack, tick }: Actor): void {
  if (tick - self.comboTick > REFILL_TICKS && ruleOf(self, pack).control === 'full') self.life = pack.stats.life;
}

function endRound(fight: Fight, actors: Pair<Actor>): void {
  // Bars are compared by how full they are, since fighters differ in life.
  const [first, second] = both(actors, ({ self }, seat) => self.life * other(actors, seat).pack.stats.life);
  const floored = actors.filter(({ self }) => self.life === 0);
  fight.finish = floored.length === 2 ? 'double-knockout' : floored.length === 1 ? 'knockout' : 'time';
  fight.winner = first === second ? null : first > second ? 0 : 1;
  fight.wins = both(fight.wins, (wins, seat) => wins + Number(seat === fight.winner));
  for (const actor of floored) cue(actor, { kind: 'sound', name: 'knockout' });
  for (const { self } of actors) self.projectiles = [];
  enterPhase(fight, 'ending');
  // A throw under way must not change the verdict's bars.
  for (const actor of actors.filter(({ self }) => self.state === 'held')) {
    actor.self.vy = 1;
    enter(actor, 'flip');
  }
}

function stepEnding(fight: Fight, actors: Pair<Actor>, assets: Assets): void {
  both(actors, (actor, seat) => {
    const { self, pack } = actor;
    const settled = ruleOf(self, pack).control === 'full' && !isAirborne(self);
    if (fight.phaseTime >= VERDICT_TICKS && settled) enter(actor, seat === fight.winner ? 'win' : 'lose');
  });
  if (fight.phaseTime < ENDING_TICKS) return;
  if (isDecided(fight, assets.options.rounds)) enterPhase(fight, 'over');
  else startRound(fight, assets);
}

export function winsNeeded(rounds: number): number {
  return Math.ceil(rounds / 2);
}

export function isDecided({ wins, round }: Fight, rounds: number): boolean {
  const hasLeader = wins[0] !== wins[1];
  return Math.max(...wins) >= winsNeeded(rounds) || round >= rounds + (hasLeader ? 0 : EXTRA_ROUNDS);
}
