import { type Input, mix, type Setup, TICKS_PER_SECOND } from '@ludoteca/engine';
import type { Assets } from './assets';
import { ATTACKS, DOWN, LEFT, POINTER_SHIFT, RIGHT, START, UP } from './pad';
import { enterPhase, onTheirMarks, startRound } from './rounds';
import { both, type Choice, type Fight } from './state';

/** Whoever has not chosen by then gets what their cursor is on. */
export const SELECT_TICKS = 30 * TICKS_PER_SECOND;
const SELECT_COLUMNS = 4;
/** Both choices stay on show for this long. */
const REVEAL_TICKS = 30;

export function newChoice(cursor = 0, locked = false): Choice {
  return { cursor, locked, held: ATTACKS | START };
}

/** Moves a cursor among `count` tiles, or locks it. */
export function steer(choice: Choice, input: Input, count: number): void {
  const pressed = input & ~choice.held;
  choice.held = input;
  if (choice.locked) return;
  const pointed = input >> POINTER_SHIFT;
  const across = (pressed & RIGHT ? 1 : 0) - (pressed & LEFT ? 1 : 0);
  const down = (pressed & DOWN ? SELECT_COLUMNS : 0) - (pressed & UP ? SELECT_COLUMNS : 0);
  const isPointing = pointed > 0 && pointed <= count;
  const moved = (choice.cursor + across + count) % count;
  choice.cursor = isPointing ? pointed - 1 : moved + down >= 0 && moved + down < count ? moved + down : moved;
  choice.locked = isPointing || (pressed & (ATTACKS | START)) !== 0;
}

function indexOf(packs: readonly { id: string }[], id: string): number {
  const index = packs.findIndex((pack) => pack.id === id);
  if (index < 0) throw new Error(`The pack "${id}" is not among this match's packs.`);
  return index;
}

export function openFight({ seats }: Pick<Setup, 'seats'>, assets: Assets, seed: number): Fight {
  const { roster, stages, options } = assets;
  if (roster.length === 0 || stages.length === 0) throw new Error('A fight needs a fighter and a stage installed.');
  const choices = both(options.fighters, (id, seat) => {
    if (id !== null) return newChoice(indexOf(roster, id), true);
    return seats[seat]?.bot ? newChoice(mix(seed + seat) % roster.length, true) : newChoice();
  });
  const fight: Fight = {
    tick: 0,
    seed,
    phase: 'fighters',
    phaseTime: 0,
    choices,
    stage: 0,
    round: 0,
    clock: SELECT_TICKS,
    wins: [0, 0],
    finish: null,
    winner: null,
    fighters: onTheirMarks([0, 0], assets),
    voters: both(choices, (_, seat) => !seats[seat]?.bot),
  };
  if (choices.every(({ locked }) => locked)) takeFighters(fight, assets);
  return fight;
}

export function stepSelect(fight: Fight, inputs: readonly Input[], assets: Assets): void {
  const choosingFighters = fight.phase === 'fighters';
  const count = (choosingFighters ? assets.roster : assets.stages).length;
  both(fight.choices, (choice, seat) => steer(choice, inputs[seat] ?? 0, count));
  if (fight.choices.every(({ locked }) => locked)) fight.clock = Math.min(fight.clock, REVEAL_TICKS);
  if (--fight.clock > 0) return;
  if (choosingFighters) takeFighters(fight, assets);
  else takeStage(fight, assets);
}

function takeFighters(fight: Fight, assets: Assets): void {
  const { stages, options } = assets;
  fight.fighters = onTheirMarks(
    both(fight.choices, ({ cursor }) => cursor),
    assets,
  );
  const arenas = stages.flatMap(({ training }, index) => (training ? [] : index));
  const offered = options.stage === null ? arenas[mix(fight.seed + 2) % arenas.length] : indexOf(stages, options.stage);
  fight.choices = both(fight.voters, (votes) => newChoice(offered, !votes));
  fight.clock = SELECT_TICKS;
  enterPhase(fight, 'stage');
  if (options.stage !== null || stages.length === 1 || !fight.voters.includes(true)) takeStage(fight, assets);
}

/** When two people want different stages, the seed decides, with no regard to their seats. */
function takeStage(fight: Fight, assets: Assets): void {
  const cast = fight.choices.filter((_, seat) => fight.voters[seat] || !fight.voters.includes(true));
  const votes = cast.map(({ cursor }) => cursor).sort((a, b) => a - b);
  fight.stage = votes[mix(fight.seed + 3) % votes.length] ?? 0;
  startRound(fight, assets);
}
