import { opposite, parseUci } from 'chessops/util';
import { areAlike } from '../../bots/likeness';
import { fenOf, positionOf } from '../../rules/fen';
import { answersOf, type PuzzleLine, positionAfter } from '../line';
import { leadOf } from '../material';
import type { Analyst, Choice } from './analyst';

/** In centipawns, where Stockfish takes 100 for an even chance of winning. */
const WINNING = 280;
const NOT_WINNING = 130;
const CLEAR_GAP = 250;
/** In pawns: the exchange, or more. */
const MATERIAL_TO_WIN = 2;
export const MAX_MATE = 3;
const MAX_ANSWERS = 4;

export type Kind = `${'mate' | 'win'}-in-${1 | 2 | 3}`;

export function kindOf(line: PuzzleLine): Kind {
  const length = Math.min(3, answersOf(line).length) as 1 | 2 | 3;
  return `${positionAfter(line.fen, line.moves).isCheckmate() ? 'mate' : 'win'}-in-${length}`;
}

/** The only mate in one, or else the only move that wins. */
export function isClear(best: Choice, second: Choice | undefined): boolean {
  if (best.mateIn === 1) return second?.mateIn !== 1;
  if (best.worth < WINNING) return false;
  return !second || (second.worth <= NOT_WINNING && best.worth - second.worth >= CLEAR_GAP);
}

/** The play that punishes a mistake, up to mate or to material won, if every move of it is the one clear answer. */
export async function tacticAfter(
  fen: string,
  mistake: string,
  analyst: Analyst,
  depth: number,
): Promise<PuzzleLine | null> {
  const moves = [mistake];
  const solver = opposite(positionOf(fen).turn);
  // Counted from before the mistake, so that taking back what it took wins nothing.
  const leadBefore = leadOf(positionOf(fen), solver);
  const hasWon = (more: string[]) =>
    leadOf(positionAfter(fen, [...moves, ...more]), solver) - leadBefore >= MATERIAL_TO_WIN;

  for (let answers = 0; answers < MAX_ANSWERS; answers++) {
    const [best, second] = await analyst.choices(fenOf(positionAfter(fen, moves)), depth, 2);
    const [answer, reply] = best?.line ?? [];
    if (!best || !answer || !isClear(best, second)) return null;
    if (answers === 0 && (!second || (best.mateIn === null && isRecapture(fen, mistake, answer)))) return null;
    if (best.mateIn === 1) return { fen, moves: [...moves, answer] };
    if (!reply || (best.mateIn !== null && answers + best.mateIn > MAX_MATE)) return null;
    // The gain must outlast the next two replies.
    const isKept = [1, 2, 4].every((plies) => hasWon(best.line.slice(0, plies)));
    if (best.mateIn === null && isKept) return { fen, moves: [...moves, answer] };
    // A side that has lost a piece may throw another after it. Collecting that makes the puzzle longer, but no better.
    const isSpite = hasWon([answer]) && !hasWon([answer, reply]) && targetOf(reply) !== targetOf(answer);
    if (best.mateIn === null && isSpite) return null;
    moves.push(answer, reply);
  }
  return null;
}

/** Whether the first answer simply takes a piece that was left hanging. */
export function hangsAPiece({ fen, moves }: PuzzleLine): boolean {
  const { turn } = positionOf(fen);
  return leadOf(positionOf(fen), turn) - leadOf(positionAfter(fen, moves.slice(0, 3)), turn) >= MATERIAL_TO_WIN;
}

/** A threat that the bots overlook stays on the board for many moves, and openings repeat from game to game. */
export function isSameTactic(one: PuzzleLine, other: PuzzleLine, inOneGame: boolean): boolean {
  const targets = answersOf(other).map(targetOf);
  if (!answersOf(one).some((answer) => targets.includes(targetOf(answer)))) return false;
  return inOneGame || areAlike(positionOf(one.fen).board, positionOf(other.fen).board);
}

function isRecapture(fen: string, mistake: string, answer: string): boolean {
  const to = parseUci(mistake)?.to;
  return to !== undefined && positionOf(fen).board.has(to) && targetOf(answer) === targetOf(mistake);
}

function targetOf(uci: string): string {
  return uci.slice(2, 4);
}
