import { isRefusal, rankByScore, refuse, type TurnRules } from '@ludoteca/engine';
import { achievementsOf } from './achievements';
import { type Draft, drafts, leftTableInvalid } from './drafts';
import { draw, lay, markReady, setUp, startClock, startNextRound } from './flow';
import { findForgery, isValidTable, judgePlay } from './judge';
import { actionSchema, type Options, optionsSchema } from './schemas';
import { totalScores } from './scoring';
import { isPlaying, positionOf, type RummiAction, type RummiEvent, type RummiState, seatToPlay } from './state';
import { type RummiView, viewOf } from './view';
import { viewSchema } from './view-schema';

const BOT_PAUSE_MS = 900;

export const rummiRules: TurnRules<RummiState, RummiAction, RummiView, RummiEvent, Options, Draft> = {
  options: optionsSchema,
  action: actionSchema,
  viewSchema,
  pausable: true,
  drafts,
  setUp,

  apply(state, action, { seat, now, random }) {
    if (action.type === 'ready') {
      if (!state.unready.includes(seat)) return refuse('not-waiting', 'No round is waiting for you.');
      return markReady(state, seat, { now, random });
    }
    if (!isPlaying(state)) return refuse('round-over', 'This round has ended.');
    if (seat !== seatToPlay(state.round)) return refuse('not-your-turn', 'Wait for your turn.');
    const position = positionOf(state.round, seat);
    switch (action.type) {
      case 'begin':
        if (state.phase !== 'handover') return refuse('already-begun', 'Your turn has already begun.');
        return { state: startClock(state, now), events: [] };
      case 'play': {
        const play = judgePlay(position, action.table);
        return isRefusal(play) ? play : lay(state, play, now);
      }
      case 'draw': {
        const attempt = action.table ?? position.table;
        return findForgery(position, attempt) ?? draw(state, { penalty: !isValidTable(attempt), timedOut: false }, now);
      }
    }
  },

  view: viewOf,
  viewEvent: (event) => event,

  toAct: (state) => (isPlaying(state) ? [seatToPlay(state.round)] : state.unready),
  turn: (state) => state.turn,
  // Where the deal counts, whoever has seen their rack must not be able to throw it in for another.
  isUnderWay: ({ kind, phase, turn }) => turn > 0 || (kind === 'scored' && phase !== 'handover'),
  defaultAction: (state) => ({ type: isPlaying(state) ? 'draw' : 'ready' }),
  botPauseMs: (state) => (isPlaying(state) ? BOT_PAUSE_MS : 0),

  isTimed: (state) => state.options.turnSeconds !== null,
  deadline: (state) => state.deadline,
  timeOut: (state, moment, note) =>
    isPlaying(state)
      ? draw(state, { penalty: leftTableInvalid(note), timedOut: true }, moment.now)
      : startNextRound(state, moment),

  outcome({ phase, results, seating }) {
    const [first] = results;
    if (phase !== 'over' || !first) return null;
    if (results.length > 1) return { reason: 'contest-over', ranks: rankByScore(totalScores(results, seating.length)) };
    // A tied rack scores nothing either way, but the tie-break still names one winner.
    const standings = first.scores.map((score, seat) => score + Number(seat === first.winner));
    return { reason: first.reason, ranks: rankByScore(standings) };
  },
  achievements: achievementsOf,
};
