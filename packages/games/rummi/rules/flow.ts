import type { MatchTime, Moment, Random, Seat, Setup, Step } from '@ludoteca/engine';
import { dealRound } from './deal';
import type { Play } from './judge';
import type { Options } from './schemas';
import { scoreRound } from './scoring';
import { type Move, type Round, type RummiEvent, type RummiState, roundCount, seatToPlay } from './state';
import { without } from './tiles';

const PENALTY_TILES = 3;
const SCORES_MS = 30_000;

type RummiStep = Step<RummiState, RummiEvent>;

export function setUp({ options: asked, seats, rated, sharedDevice }: Setup<Options>, random: Random): RummiState {
  const everyone = [...seats.keys()];
  const people = everyone.filter((seat) => seats[seat]?.bot === null);
  // Whoever prepares a deal knows every rack, so it is never dealt against another person.
  const { prepared, ...plain } = asked;
  const options: Options = prepared && !rated && (people.length <= 1 || sharedDevice) ? asked : plain;
  const isPractice = options.format === 'round' && people.length <= 1 && !rated;
  const seating = options.prepared ? everyone : drawSeats(everyone, options, random);
  const state: RummiState = {
    options,
    kind: options.prepared ? 'prepared' : isPractice ? 'practice' : 'scored',
    sharing: sharedDevice ? people : [],
    seating,
    phase: 'turn',
    round: dealRound(seating, options.prepared, random),
    results: [],
    unready: [],
    turn: 0,
    deadline: null,
  };
  return offerTurn(state, 0);
}

export function startClock(state: RummiState, now: MatchTime): RummiState {
  const { turnSeconds } = state.options;
  return { ...state, phase: 'turn', deadline: turnSeconds === null ? null : now + turnSeconds * 1000 };
}

export function lay(state: RummiState, { table, laid }: Play, now: MatchTime): RummiStep {
  const { round } = state;
  const seat = seatToPlay(round);
  const rack = without(round.racks[seat] ?? [], laid);
  const next = {
    ...round,
    table,
    racks: round.racks.with(seat, rack),
    opened: round.opened.with(seat, true),
    passes: 0,
  };
  const move: Move = { type: 'played', seat, laid, opening: !round.opened[seat] };
  return endTurn(state, next, move, { now, endsRound: rack.length === 0 });
}

/** A penalty takes what the pool still has. Only finding it empty counts as having to draw from an empty pool. */
export function draw(state: RummiState, why: { penalty: boolean; timedOut: boolean }, now: MatchTime): RummiStep {
  const { round, options } = state;
  const seat = seatToPlay(round);
  const drawn = round.pool.slice(0, why.penalty ? PENALTY_TILES : 1);
  const passes = drawn.length === 0 ? round.passes + 1 : 0;
  const racks = round.racks.with(seat, [...(round.racks[seat] ?? []), ...drawn]);
  const next = { ...round, racks, pool: round.pool.slice(drawn.length), passes };
  const endsRound = passes >= (options.playOn ? round.order.length : 1);
  return endTurn(state, next, { type: 'drew', seat, count: drawn.length, ...why }, { now, endsRound });
}

export function markReady(state: RummiState, seat: Seat, moment: Moment): RummiStep {
  const unready = without(state.unready, state.sharing.includes(seat) ? state.sharing : [seat]);
  return unready.length > 0 ? { state: { ...state, unready }, events: [] } : startNextRound(state, moment);
}

export function startNextRound(state: RummiState, { now, random }: Moment): RummiStep {
  const round = dealRound(rotate(state.seating, state.results.length), state.options.prepared, random);
  return { state: offerTurn({ ...state, round, unready: [], turn: state.turn + 1 }, now), events: [{ type: 'dealt' }] };
}

function endTurn(state: RummiState, after: Round, move: Move, end: { now: MatchTime; endsRound: boolean }): RummiStep {
  const round = { ...after, turns: after.turns + 1, lastMoves: after.lastMoves.with(move.seat, move) };
  const next = { ...state, round, turn: state.turn + 1 };
  if (!end.endsRound) return { state: offerTurn(next, end.now), events: [move] };

  const result = scoreRound(round.racks, round.order);
  const results = [...state.results, result];
  const events: RummiEvent[] = [move, { type: 'round-ended', winner: result.winner }];
  if (results.length === roundCount(state))
    return { state: { ...next, results, phase: 'over', deadline: null }, events };
  const isHurried = state.options.turnSeconds !== null && state.sharing.length === 0;
  const deadline = isHurried ? end.now + SCORES_MS : null;
  return { state: { ...next, results, phase: 'scores', unready: state.seating, deadline }, events };
}

function offerTurn(state: RummiState, now: MatchTime): RummiState {
  const changesHands = state.sharing.includes(seatToPlay(state.round));
  return changesHands ? { ...state, phase: 'handover', deadline: null } : startClock(state, now);
}

function drawSeats(seats: readonly Seat[], { format }: Options, random: Random): Seat[] {
  return format === 'contest' ? random.shuffle(seats) : rotate(seats, random.int(seats.length));
}

function rotate(seats: readonly Seat[], by: number): Seat[] {
  return [...seats.slice(by), ...seats.slice(0, by)];
}
