import { type ActionContext, isRefusal, type MatchTime, refuse, type TurnRules, type Viewer } from '@ludoteca/engine';
import { INITIAL_FEN } from 'chessops/fen';
import { CHESS960_POSITIONS, chess960Fen } from './chess960';
import { flagFallsAt, isRunning, newClock, press } from './clock';
import { automaticEnd, conclude, draw, drawClaim, flagFall } from './endings';
import { positionOf } from './fen';
import { extendLine, lineOf } from './line';
import { judgeMove, legalMoves, uciOf } from './moves';
import { accept, canGiveTime, claimDraw, decline, giveTime, makeOffer, offerRefusal } from './offers';
import { actionSchema, type ChessAction, type ChessOptions, optionsSchema } from './schemas';
import { opponentOf, sideOf, sideToMove } from './sides';
import type { ChessEvent, ChessState, ChessView, Ruling } from './state';
import { viewSchema } from './view-schema';

/** The clocks wait for each side's first move, but another person should not have to wait for ever. */
export const FIRST_MOVE_MS = 45_000;
const BOT_PAUSE_MS = 500;
/** A bot's pause runs on its own clock, so it stops pausing when it has less than this. */
const BOT_HURRY_MS = 45_000;

function move(state: ChessState, action: Extract<ChessAction, { type: 'move' }>, context: ActionContext): Ruling {
  const by = sideOf(context.seat);
  if (by !== sideToMove(state.fen)) return refuse('not-your-turn', 'Wait for your opponent to move.');
  const position = positionOf(state.fen);
  const legal = judgeMove(position, action.uci);
  if (isRefusal(legal)) return legal;
  const clock = state.clock && press(state.clock, by, context.now, context.lagMs);
  if (state.clock && !clock) return refuse('out-of-time', 'Your time ran out before this move arrived.');

  const uci = uciOf(position, legal);
  position.play(legal);
  const line = extendLine(state, uci, position);
  const claim = action.claimDraw ? drawClaim(line) : null;
  const end = automaticEnd(line, position) ?? (claim && draw(claim));
  // A move answers any offer, but one's own draw offer stands for the opponent to consider.
  const offer = !end && state.offer?.kind === 'draw' && state.offer.by === by ? state.offer : null;
  return { state: { ...state, ...line, clock, offer, end }, events: [{ type: 'moved', by, uci }] };
}

function movesOffered(fen: string): string[] {
  const position = positionOf(fen);
  return legalMoves(position).map((legal) => uciOf(position, legal));
}

function firstMoveBy({ clock, betweenPeople, end }: ChessState): MatchTime | null {
  return clock && betweenPeople && !end && !isRunning(clock) ? clock.since + FIRST_MOVE_MS : null;
}

function view(state: ChessState, viewer: Viewer): ChessView {
  const { variant, startFen, moves, fen, offer, end, clock } = state;
  const side = viewer === null || end ? null : sideOf(viewer);
  return {
    variant,
    startFen,
    moves,
    fen,
    legalMoves: side === sideToMove(fen) ? movesOffered(fen) : [],
    clock: clock && {
      initialMs: clock.initialMs,
      incrementMs: clock.incrementMs,
      remainingMs: clock.remainingMs,
      since: clock.since,
      history: clock.history,
      running: isRunning(clock) && !end ? sideToMove(fen) : null,
    },
    firstMoveBy: firstMoveBy(state),
    offer,
    drawClaim: end ? null : drawClaim(state),
    can: {
      draw: side !== null && !offerRefusal(state, side, 'draw'),
      takeback: side !== null && !offerRefusal(state, side, 'takeback'),
      giveTime: side !== null && canGiveTime(state, side),
    },
    end,
  };
}

export const chessRules: TurnRules<ChessState, ChessAction, ChessView, ChessEvent, ChessOptions> = {
  options: optionsSchema,
  action: actionSchema,
  viewSchema,

  setUp({ options: { variant, fen, clock }, seats, rated, sharedDevice }, random) {
    const startFen =
      fen?.trim() ?? (variant === 'chess960' ? chess960Fen(random.int(CHESS960_POSITIONS)) : INITIAL_FEN);
    const isBot = [Boolean(seats[0]?.bot), Boolean(seats[1]?.bot)] as const;
    return {
      ...lineOf(startFen, []),
      variant,
      rated,
      isBot,
      betweenPeople: !sharedDevice && !isBot.includes(true),
      clock: clock && newClock(clock),
      offer: null,
      nextOffer: { draw: [0, 0], takeback: [0, 0] },
      gifts: [0, 0],
      end: null,
    };
  },

  apply(state, action, context) {
    const { now } = context;
    const by = sideOf(context.seat);
    switch (action.type) {
      case 'move':
        return move(state, action, context);
      case 'resign':
        return conclude(state, { reason: 'resignation', winner: opponentOf(by) }, now);
      case 'claim-draw':
        return claimDraw(state, now);
      case 'offer':
        return makeOffer(state, by, action.offer, now);
      case 'accept':
        return accept(state, by, action.offer, now);
      case 'decline':
        return decline(state, by, action.offer);
      case 'give-time':
        return giveTime(state, by);
    }
  },

  view,
  viewEvent: (event) => event,

  toAct({ fen, offer, isBot }) {
    const mover = sideToMove(fen);
    // A person may ignore an offer, but a bot answers only when it is asked to act.
    return offer?.by === mover && isBot[opponentOf(mover)] ? [mover, opponentOf(mover)] : [mover];
  },
  turn: ({ moves }) => moves.length,
  defaultAction({ fen, offer }, seat) {
    if (offer && seat !== sideToMove(fen)) return { type: 'decline', offer: offer.kind };
    const [uci] = movesOffered(fen);
    return uci ? { type: 'move', uci } : { type: 'resign' };
  },

  isTimed: ({ clock }) => clock !== null,
  deadline(state) {
    const { clock, fen, end } = state;
    return clock && isRunning(clock) && !end ? flagFallsAt(clock, sideToMove(fen)) : firstMoveBy(state);
  },
  timeOut: (state, { now }) => conclude(state, flagFall(state), now),

  outcome: ({ end }) => end && { reason: end.reason, ranks: [end.winner === 1 ? 2 : 1, end.winner === 0 ? 2 : 1] },
  achievements: ({ end }) =>
    [0, 1].map((side) => ({ tallies: { checkmates: Number(end?.reason === 'checkmate' && end.winner === side) } })),
  roundsPlayed: ({ moves }) => Math.ceil(moves.length / 2),

  isUnderWay: ({ moves }) => moves.length >= 2,
  rewind: (earlier, now) => ({ ...earlier, offer: null, clock: earlier.clock && { ...earlier.clock, since: now } }),
  botPauseMs: ({ clock }, seat) => (clock && clock.remainingMs[sideOf(seat)] < BOT_HURRY_MS ? 0 : BOT_PAUSE_MS),
};
