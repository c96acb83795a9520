import type { MatchTime, Seat, Viewer } from '@ludoteca/engine';
import type { Dice } from './dice';
import { isOver, type Race } from './race';
import type { OstrichOptions } from './schemas';
import type { Prediction, Score } from './score';
import { type Conduct, type OstrichState, scoresOf, seatToAct } from './state';

export interface OstrichView {
  options: OstrichOptions;
  race: Race;
  /** By seat. */
  conduct: readonly Conduct[];
  /** From 1. */
  round: number;
  toAct: Seat | null;
  dice: Dice | null;
  deadline: MatchTime | null;
  /** The viewer's own; null for a spectator. */
  prediction: Prediction | null;
  /** By seat, once the race is over. */
  reveal: { predictions: readonly Prediction[]; scores: readonly Score[] } | null;
}

export function view(state: OstrichState, viewer: Viewer): OstrichView {
  const { options, race, conduct, dice, deadline, predictions, turn } = state;
  const over = isOver(race);
  return {
    options,
    race,
    conduct,
    round: Math.floor((over ? turn - 1 : turn) / predictions.length) + 1,
    toAct: over ? null : seatToAct(state),
    dice,
    deadline,
    prediction: viewer === null ? null : (predictions[viewer] ?? null),
    reveal: over ? { predictions, scores: scoresOf(state) } : null,
  };
}
