import { type MatchTime, type Refusal, refuse } from '@ludoteca/engine';
import { addGift, windBack } from './clock';
import { conclude, draw, drawClaim } from './endings';
import { lineOf } from './line';
import type { OfferKind } from './schemas';
import { opponentOf, type Side, sideToMove, withSide } from './sides';
import type { ChessState, ChessStep, Ruling } from './state';

const MAX_GIFTS = 20;

/** Why this side may not make this offer now, or null when it may. */
export function offerRefusal(state: ChessState, by: Side, kind: OfferKind): Refusal | null {
  if (kind === 'takeback' && state.rated) return refuse('rated', 'A rated match has no takebacks or gifts of time.');
  if (kind === 'takeback' && pliesToTakeBack(state, by) > state.moves.length) {
    return refuse('nothing-to-take-back', 'You have not moved yet.');
  }
  if (kind === 'draw' && state.rated && state.moves.length < 2) {
    return refuse('too-early-to-draw', 'Both players must move before a draw is offered.');
  }
  if (state.offer) return refuse('offer-pending', 'An offer is already waiting for its answer.');
  if (state.moves.length < state.nextOffer[kind][by]) return refuse('offer-repeated', 'Play on before you ask again.');
  return null;
}

export function makeOffer(state: ChessState, by: Side, kind: OfferKind, now: MatchTime): Ruling {
  if (kind === 'draw' && drawClaim(state)) return claimDraw(state, now);
  // Two draw offers that cross on the wire are an agreement.
  if (kind === 'draw' && isOffered(state, by, kind)) return accept(state, by, kind, now);
  const refusal = offerRefusal(state, by, kind);
  if (refusal) return refusal;
  const nextOffer = { ...state.nextOffer, [kind]: withSide(state.nextOffer[kind], by, state.moves.length + 2) };
  return { state: { ...state, offer: { kind, by }, nextOffer }, events: [{ type: 'offered', by, offer: kind }] };
}

export function accept(state: ChessState, by: Side, kind: OfferKind, now: MatchTime): Ruling {
  if (!isOffered(state, by, kind)) return noOffer();
  if (kind === 'draw') return conclude(state, draw('agreement'), now);
  return takeBack(state, pliesToTakeBack(state, opponentOf(by)), now);
}

export function decline(state: ChessState, by: Side, kind: OfferKind): Ruling {
  if (!isOffered(state, by, kind)) return noOffer();
  return { state: { ...state, offer: null }, events: [{ type: 'declined', by, offer: kind }] };
}

export function claimDraw(state: ChessState, now: MatchTime): Ruling {
  const claim = drawClaim(state);
  if (claim) return conclude(state, draw(claim), now);
  return refuse('no-claim', 'A claim needs a third repetition, or fifty moves with no capture or pawn move.');
}

export function canGiveTime({ rated, clock, gifts }: ChessState, by: Side): boolean {
  return !rated && clock !== null && gifts[by] < MAX_GIFTS;
}

export function giveTime(state: ChessState, by: Side): Ruling {
  if (!state.clock || !canGiveTime(state, by)) {
    return refuse('no-gift', `Time can be given only in an unrated match with a clock, up to ${MAX_GIFTS} times.`);
  }
  const gifts = withSide(state.gifts, by, state.gifts[by] + 1);
  return {
    state: { ...state, gifts, clock: addGift(state.clock, opponentOf(by)) },
    events: [{ type: 'time-given', by }],
  };
}

function takeBack(state: ChessState, plies: number, now: MatchTime): ChessStep {
  const line = lineOf(state.startFen, state.moves.slice(0, -plies));
  const clock = state.clock && windBack(state.clock, line.moves.length, sideToMove(line.fen), now);
  const nextOffer = { ...state.nextOffer, takeback: [0, 0] as const };
  return { state: { ...state, ...line, clock, offer: null, nextOffer }, events: [{ type: 'taken-back', plies }] };
}

/** The asker's last move, and the reply if there was one. */
function pliesToTakeBack({ fen }: ChessState, asker: Side): number {
  return sideToMove(fen) === asker ? 2 : 1;
}

function isOffered({ offer }: ChessState, to: Side, kind: OfferKind): boolean {
  return offer?.kind === kind && offer.by !== to;
}

function noOffer(): Refusal {
  return refuse('no-offer', 'Your opponent has no such offer open.');
}
