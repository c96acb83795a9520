import { makeUci } from 'chessops/util';
import { positionOf } from '../rules/fen';
import { moveFromUci } from '../rules/moves';
import type { Evaluation, Score } from './evaluation';

// The Universal Chess Interface as text, for an engine on the server or in a browser.

export type EngineLine = Omit<Evaluation, 'engine'>;

function scoreIn(info: string): Score {
  const [, unit, amount = '0'] = / score (cp|mate) (-?\d+)/.exec(info) ?? [];
  return unit === 'mate' ? { mate: Number(amount) } : { centipawns: Number(amount) };
}

export function lineIn(info: string): EngineLine {
  const depth = Number(/ depth (\d+)/.exec(info)?.[1] ?? 0);
  return { score: scoreIn(info), depth, line: info.split(' pv ')[1]?.trim().split(' ') ?? [] };
}

/** Which of the best lines this reports, from 0. Null for other talk, and for a score that is only a bound. */
export function rankIn(info: string): number | null {
  const rank = / multipv (\d+) score (?:cp|mate) -?\d+ (?!\w+bound).*pv /.exec(info)?.[1];
  return rank ? Number(rank) - 1 : null;
}

export function positionCommand(startFen: string, moves: readonly string[]): string {
  return `position fen ${startFen}${moves.length > 0 ? ` moves ${moves.join(' ')}` : ''}`;
}

/** In its Chess960 mode, which covers standard chess too, an engine wants castling as the king taking its rook. */
export function castlingByRook(startFen: string, moves: readonly string[]): string[] {
  const position = positionOf(startFen);
  return moves.map((uci) => {
    const move = moveFromUci(position, uci);
    if (!move) throw new Error(`${uci} is not legal here.`);
    position.play(move);
    return makeUci(move);
  });
}
