import { type Achievement, type Outcome, rankByScore, type TurnRules } from '@ludoteca/engine';
import { isOver } from './race';
import { actionSchema, type OstrichAction, type OstrichOptions, optionsSchema } from './schemas';
import { type OstrichEvent, type OstrichState, scoresOf, seatToAct, setUp, withFreshTimer } from './state';
import { apply, endTurn } from './turn';
import { type OstrichView, view } from './view';
import { viewSchema } from './view-schema';

const PERFECT_SCORE = 24;
const BOT_PAUSE_MS = 900;

function outcome(state: OstrichState): Outcome | null {
  const { race } = state;
  if (!isOver(race)) return null;
  const allHome = race.podium.every((ostrich) => race.positions[ostrich] === 'finish');
  return {
    reason: allHome ? 'third-home' : 'round-limit',
    ranks: rankByScore(scoresOf(state).map(({ total }) => total)),
  };
}

function achievements(state: OstrichState): Achievement[] {
  if (!isOver(state.race)) return state.predictions.map(() => ({}));
  return scoresOf(state).map(({ total, doubled }) => ({
    tallies: { score: total, doubles: Number(doubled), perfect: Number(total === PERFECT_SCORE) },
  }));
}

export const ostrichRules: TurnRules<OstrichState, OstrichAction, OstrichView, OstrichEvent, OstrichOptions> = {
  options: optionsSchema,
  action: actionSchema,
  viewSchema,
  setUp,
  apply,
  view,
  viewEvent: (event) => event,
  toAct: (state) => (isOver(state.race) ? [] : [seatToAct(state)]),
  turn: (state) => state.turn,
  defaultAction: () => ({ type: 'pass' }),
  isTimed: (state) => state.timed,
  deadline: (state) => state.deadline,
  timeOut: (state, { now }) => endTurn(state, { type: 'passed', seat: seatToAct(state), timedOut: true }, now),
  outcome,
  achievements,
  pausable: true,
  rewind: withFreshTimer,
  botPauseMs: () => BOT_PAUSE_MS,
};
