import type { BotTurn, TurnBot } from '@ludoteca/engine';
import type { ChessAction, ChessView } from '../rules';
import { sideOf, sideToMove } from '../rules/sides';
import { boardAfter } from './search/convert';
import { search } from './search/search';

export type ChessBot = TurnBot<ChessView, ChessAction>;
/** Gives a move in UCI notation within `thinkMs`. */
export type MoveChooser = (turn: BotTurn<ChessView>, thinkMs: number) => string | Promise<string>;

const MAX_THINK_MS = 2000;
/** Leaves time for the answer to get back. */
const SHARE_OF_BUDGET = 0.85;
const MOVES_TO_PLAN_FOR = 35;
const LOSING = -150;
const LEVEL = 25;
/** Before this many plies, a level position is played on. */
const DRAW_FROM_PLY = 60;

/** Adds to a way of choosing moves what every bot does alike: minding the clock, and answering offers. */
export function botThatPlays(chooseMove: MoveChooser): ChessBot {
  return {
    async choose(turn) {
      return answer(turn) ?? { type: 'move', uci: await chooseMove(turn, thinkingTime(turn)) };
    },
  };
}

export function thinkingTime({ view: { clock }, seat, now, budgetMs }: BotTurn<ChessView>): number {
  const allowedMs = Math.min(MAX_THINK_MS, budgetMs * SHARE_OF_BUDGET);
  if (!clock) return allowedMs;
  const leftMs = clock.remainingMs[sideOf(seat)] - (clock.running === null ? 0 : now - clock.since);
  return Math.max(1, Math.min(allowedMs, leftMs / MOVES_TO_PLAN_FOR + clock.incrementMs / 2, leftMs / 4));
}

function answer({ view, seat }: BotTurn<ChessView>): ChessAction | null {
  const offer = view.offer && view.offer.by !== seat ? view.offer.kind : null;
  if (offer === 'takeback') return { type: 'accept', offer };
  if (!offer && !view.drawClaim) return null;
  const { score } = search(boardAfter(view.fen), { depth: 4, nodes: 10_000, isOutOfTime: () => false });
  const prospects = sideToMove(view.fen) === seat ? score : -score;
  if (view.drawClaim && prospects <= LEVEL) return { type: 'claim-draw' };
  if (!offer) return null;
  const isContent = prospects <= (view.moves.length < DRAW_FROM_PLY ? LOSING : LEVEL);
  return { type: isContent ? 'accept' : 'decline', offer };
}
