import type { MatchTime, Refusal, Step } from '@ludoteca/engine';
import type { Clock } from './clock';
import type { ChessOptions, OfferKind } from './schemas';
import type { BySide, Side } from './sides';

export const DRAW_CLAIMS = ['threefold-repetition', 'fifty-moves'] as const;
export type DrawClaim = (typeof DRAW_CLAIMS)[number];

export const END_REASONS = [
  ...DRAW_CLAIMS,
  'checkmate',
  'resignation',
  'time',
  'time-insufficient-material',
  'stalemate',
  'insufficient-material',
  'agreement',
  'fivefold-repetition',
  'seventy-five-moves',
] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface End {
  reason: EndReason;
  winner: Side | null;
}

export interface Offer {
  kind: OfferKind;
  by: Side;
}

/** The moves so far, and where they lead. */
export interface Line {
  startFen: string;
  /** In UCI notation. */
  moves: readonly string[];
  fen: string;
  /** The positions since the last capture or pawn move, ending with the present one. */
  repeatable: readonly string[];
}

export interface ChessState extends Line {
  variant: ChessOptions['variant'];
  rated: boolean;
  isBot: BySide<boolean>;
  /** Two people play, each on their own device. */
  betweenPeople: boolean;
  clock: Clock | null;
  offer: Offer | null;
  /** The number of moves from which each side may make each offer again. */
  nextOffer: Readonly<Record<OfferKind, BySide<number>>>;
  gifts: BySide<number>;
  end: End | null;
}

export interface ClockView extends Pick<Clock, 'initialMs' | 'incrementMs' | 'remainingMs' | 'since' | 'history'> {
  running: Side | null;
}

export interface ChessView extends Pick<ChessState, 'variant' | 'startFen' | 'moves' | 'fen' | 'offer' | 'end'> {
  /** The viewer's legal moves; none when it is not their turn. */
  legalMoves: readonly string[];
  clock: ClockView | null;
  /** When the match is aborted unless the side to move makes its first move. */
  firstMoveBy: MatchTime | null;
  drawClaim: DrawClaim | null;
  /** What the viewer may do now, besides moving and resigning. */
  can: Readonly<Record<OfferKind | 'giveTime', boolean>>;
}

export type ChessEvent =
  | { type: 'moved'; by: Side; uci: string }
  | { type: 'offered' | 'declined'; by: Side; offer: OfferKind }
  | { type: 'taken-back'; plies: number }
  | { type: 'time-given'; by: Side };

export type ChessStep = Step<ChessState, ChessEvent>;
export type Ruling = ChessStep | Refusal;
