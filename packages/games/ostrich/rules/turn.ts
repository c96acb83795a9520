import { type ActionContext, type MatchTime, type Refusal, refuse, type Step } from '@ludoteca/engine';
import { type Dice, type DiceChoice, reroll, roll } from './dice';
import { blackDieTargets, moveEndingAt, movesOf } from './movement';
import {
  distanceLeft,
  fillPodiumByDistance,
  isOver,
  moveTo,
  type Ostrich,
  type Position,
  type Race,
  scareOrCalm,
} from './race';
import type { OstrichAction } from './schemas';
import {
  type Conduct,
  type Deed,
  MAX_ROUNDS,
  type OstrichEvent,
  type OstrichState,
  seatToAct,
  withFreshTimer,
} from './state';

type OstrichStep = Step<OstrichState, OstrichEvent>;

export function apply(state: OstrichState, action: OstrichAction, context: ActionContext): OstrichStep | Refusal {
  const { seat, now, random } = context;
  if (isOver(state.race)) return refuse('race-over', 'The race is over.');
  if (seat !== seatToAct(state)) return refuse('not-your-turn', 'Wait for your turn.');
  if (action.type === 'pass') return endTurn(state, { type: 'passed', seat, timedOut: false }, now);
  if (action.type === 'roll') {
    if (state.dice) return refuse('already-rolled', 'Reroll, move, scare, calm or pass.');
    const dice = roll(state.options.redDice, random);
    return { state: { ...state, dice }, events: [{ type: 'rolled', seat, dice }] };
  }
  if (!state.dice) return refuse('roll-first', 'Roll the dice first.');
  if (action.type === 'reroll') return rerollDice(state, state.dice, { red: action.red, black: action.black }, context);
  if (state.race.podium.includes(action.ostrich)) return refuse('already-home', 'That ostrich has finished.');
  if (action.type === 'move') return move(state, state.dice, action, context);
  return playBlackDie(state, state.dice, action, context);
}

function rerollDice(
  state: OstrichState,
  before: Dice,
  chosen: DiceChoice,
  { seat, random }: ActionContext,
): OstrichStep | Refusal {
  const picked = [...chosen.red.map((index) => before.red[index]), ...(chosen.black ? [before.black] : [])];
  if (picked.length === 0 || picked.includes(undefined) || new Set(chosen.red).size < chosen.red.length) {
    return refuse('choose-dice', 'Choose one or more of the dice on the table, each once.');
  }
  if (picked.some((die) => die?.rerolled)) return refuse('already-rerolled', 'A die can be rerolled only once.');
  const dice = reroll(before, chosen, random);
  return { state: { ...state, dice }, events: [{ type: 'rerolled', seat, dice, chosen }] };
}

function move(
  state: OstrichState,
  dice: Dice,
  { ostrich, to }: { ostrich: Ostrich; to: Position },
  { seat, now }: ActionContext,
): OstrichStep | Refusal {
  const { race } = state;
  if (race.scared.includes(ostrich)) return refuse('ostrich-scared', 'A scared ostrich cannot move until calmed.');
  if (!dice.red.some(({ face }) => face === ostrich)) return refuse('not-on-red-dice', 'No red die shows its number.');
  const found = moveEndingAt(movesOf(race, dice, ostrich), to);
  if (!found) return refuse('out-of-reach', 'These dice cannot take that ostrich there.');
  return endTurn(state, { type: 'moved', seat, from: race.positions[ostrich], ...found }, now);
}

function playBlackDie(
  state: OstrichState,
  dice: Dice,
  { type, ostrich }: { type: 'scare' | 'calm'; ostrich: Ostrich },
  { seat, now }: ActionContext,
): OstrichStep | Refusal {
  if (!blackDieTargets(state.race, dice).includes(ostrich)) {
    return refuse('not-on-black-die', 'The black die must show its number or a six.');
  }
  const scared = state.race.scared.includes(ostrich);
  if (type === 'scare' && scared) return refuse('already-scared', 'That ostrich is already scared.');
  if (type === 'calm' && !scared) return refuse('not-scared', 'That ostrich is not scared.');
  return endTurn(state, { type: scared ? 'calmed' : 'scared', seat, ostrich }, now);
}

export function endTurn(state: OstrichState, deed: Deed, now: MatchTime): OstrichStep {
  const turn = state.turn + 1;
  const played = raceAfter(state.race, deed);
  const race = turn >= MAX_ROUNDS * state.predictions.length ? fillPodiumByDistance(played) : played;
  const conduct = state.conduct.map((own, seat) => (seat === deed.seat ? record(own, deed, state.race, race) : own));
  const placings = race.podium
    .map((ostrich, index) => ({
      type: 'placed' as const,
      ostrich,
      place: index + 1,
      byDistance: race.positions[ostrich] !== 'finish',
    }))
    .slice(state.race.podium.length);
  const next = { ...state, race, conduct, turn, dice: null, deadline: null };
  return { state: isOver(race) ? next : withFreshTimer(next, now), events: [deed, ...placings] };
}

function raceAfter(race: Race, deed: Deed): Race {
  if (deed.type === 'passed') return race;
  return deed.type === 'moved' ? moveTo(race, deed.ostrich, deed.to) : scareOrCalm(race, deed.ostrich);
}

function record(conduct: Conduct, deed: Deed, before: Race, after: Race): Conduct {
  if (deed.type === 'passed') return { ...conduct, lastDeed: deed };
  const { ostrich } = deed;
  const tally = ({ moved: 'rows', scared: 'scares', calmed: 'calms' } as const)[deed.type];
  const amount = deed.type === 'moved' ? distanceLeft(before, ostrich) - distanceLeft(after, ostrich) : 1;
  return { ...conduct, [tally]: { ...conduct[tally], [ostrich]: conduct[tally][ostrich] + amount }, lastDeed: deed };
}
