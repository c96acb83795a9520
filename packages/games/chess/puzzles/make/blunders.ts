import {
  advanceTurnMatch,
  createHeader,
  fastRandom,
  isRefusal,
  seedFrom,
  startTurnMatch,
  type TurnMatch,
} from '@ludoteca/engine';
import { makeUci } from 'chessops/util';
import { createBots } from '../../bots';
import { boardAfter, toChessops } from '../../bots/search/convert';
import { evaluate } from '../../bots/search/evaluate';
import { legalMovesOn } from '../../bots/search/generate';
import chess, { type ChessView } from '../../rules';
import { positionOf } from '../../rules/fen';
import { uciOf } from '../../rules/moves';
import { after, mateByChecks } from '../mates';
import type { Analyst, Choice } from './analyst';
import { hangsAPiece, type Kind, MAX_MATE } from './tactics';

const GLANCE_DEPTH = 5;
/** In centipawns. A move that leaves the other side this far ahead has lost the game. */
const LOST = 280;
/** A bot's move that leaves it further behind than this is not played. */
const LEVEL = 100;
/** A move that worsens its side's position by this much on its face would tempt nobody. */
const UGLY = 45;
const MAX_PLIES = 100;

const bots = createBots();
const LEVELS = ['beginner', 'casual'] as const;

export interface Blunder {
  fen: string;
  mistake: string;
  answer: string;
  /** What it may turn out to lead to. */
  prospects: Kind[];
}

/**
 * Plays one game between bots, and gives for each position the moves that would lose it. Where a bot goes wrong the
 * engine's move is played instead, so the game stays level and goes on giving.
 */
export async function* blundersOf(seed: number, analyst: Analyst): AsyncGenerator<Blunder[]> {
  const random = fastRandom(seed);
  const levels = [random.pick(LEVELS), random.pick(LEVELS)] as const;
  const seats = levels.map((bot) => ({ type: 'bot' as const, bot }));
  let match = startTurnMatch(chess, createHeader(chess, { options: {}, seats, seed: seedFrom(seed) }));

  for (let ply = 0; ply < MAX_PLIES; ply++) {
    const seat = ply % 2 === 0 ? 0 : 1;
    const view = viewOf(match, seat);
    if (view.end) return;
    const turn = { view, seat, now: 0, budgetMs: 1000, repeatable: true, random, persona: 0 };
    const action = await bots[levels[seat]].choose(turn);
    const choices = await analyst.choices(view.fen, GLANCE_DEPTH, view.legalMoves.length);
    const [best] = choices;
    if (action.type !== 'move' || !best || best.worth <= -2 * LOST) return;

    const chosen = choices.find(({ line }) => line[0] === action.uci) ?? best;
    if (best.worth > -LOST) yield blundersAmong(view.fen, choices, chosen);
    const [uci] = (chosen.worth < -LEVEL ? best : chosen).line;
    const next = advanceTurnMatch(match, { type: 'action', seat, action: { type: 'move', uci }, at: 0, wall: 0 });
    if (isRefusal(next)) throw new Error(next.detail);
    match = next;
  }
}

/** The losing moves that a person might play, the most tempting first. Only the bot's own may leave a piece hanging. */
function blundersAmong(fen: string, choices: readonly Choice[], chosen: Choice): Blunder[] {
  const board = boardAfter(fen);
  const position = positionOf(fen);
  const standing = evaluate(board);
  const tempting = legalMovesOn(board)
    .map((move) => ({ move, gain: -(after(board, move, () => evaluate(board)) ?? 0) - standing }))
    .filter(({ gain }) => gain > -UGLY)
    .sort((one, other) => other.gain - one.gain);

  return tempting.flatMap(({ move }): Blunder[] => {
    const mistake = uciOf(position, toChessops(move));
    const mate = after(board, move, () => mateByChecks(board, MAX_MATE));
    if (mate)
      return [{ fen, mistake, answer: makeUci(toChessops(mate.move)), prospects: [`mate-in-${mate.length}` as Kind] }];
    const choice = choices.find(({ line }) => line[0] === mistake);
    const answer = choice?.line[1];
    if (!choice || !answer || choice.worth > -LOST) return [];
    if (!hangsAPiece({ fen, moves: choice.line }))
      return [{ fen, mistake, answer, prospects: ['win-in-2', 'win-in-3'] }];
    return choice === chosen ? [{ fen, mistake, answer, prospects: ['win-in-1'] }] : [];
  });
}

function viewOf({ rules, state }: TurnMatch, seat: number): ChessView {
  return rules.view(state, seat) as ChessView;
}
