import type { MatchTime, Random, Seat, Setup } from '@ludoteca/engine';
import type { Dice, DiceChoice } from './dice';
import type { Move } from './movement';
import { newRace, type Ostrich, type Position, perOstrich, type Race } from './race';
import type { OstrichOptions } from './schemas';
import { dealPredictions, type Prediction, type Score, scoreOf } from './score';
import { randomTrack, TRACKS } from './tracks';

export const MAX_ROUNDS = 100;

/** How a turn ended. */
export type Deed =
  | ({ type: 'moved'; seat: Seat; from: Position } & Move)
  | { type: 'scared' | 'calmed'; seat: Seat; ostrich: Ostrich }
  | { type: 'passed'; seat: Seat; timedOut: boolean };

/** Every event is public. */
export type OstrichEvent =
  | Deed
  | { type: 'rolled'; seat: Seat; dice: Dice }
  | { type: 'rerolled'; seat: Seat; dice: Dice; chosen: DiceChoice }
  | { type: 'placed'; ostrich: Ostrich; place: number; byDistance: boolean };

/** What everyone has seen a seat do. */
export interface Conduct {
  rows: Readonly<Record<Ostrich, number>>;
  scares: Readonly<Record<Ostrich, number>>;
  calms: Readonly<Record<Ostrich, number>>;
  lastDeed: Deed | null;
}

export interface OstrichState {
  options: OstrichOptions;
  race: Race;
  predictions: readonly Prediction[];
  conduct: readonly Conduct[];
  /** The turns finished so far. */
  turn: number;
  dice: Dice | null;
  timed: boolean;
  deadline: MatchTime | null;
}

export const seatToAct = (state: OstrichState): Seat => state.turn % state.predictions.length;

export function withFreshTimer(state: OstrichState, now: MatchTime): OstrichState {
  return { ...state, deadline: state.timed ? now + state.options.turnSeconds * 1000 : null };
}

export function scoresOf({ predictions, race, options }: OstrichState): Score[] {
  return predictions.map((prediction) => scoreOf(prediction, race, options.doubling));
}

export function setUp({ options, seats, sharedDevice }: Setup<OstrichOptions>, random: Random): OstrichState {
  const none = perOstrich(() => 0);
  const track = options.track === 'random' ? randomTrack(options.tiles, random) : TRACKS[options.track];
  const state: OstrichState = {
    options,
    race: newRace(track),
    predictions: dealPredictions(seats.length, random),
    conduct: seats.map(() => ({ rows: none, scares: none, calms: none, lastDeed: null })),
    turn: 0,
    dice: null,
    timed: !sharedDevice && seats.filter(({ bot }) => bot === null).length > 1,
    deadline: null,
  };
  return withFreshTimer(state, 0);
}
