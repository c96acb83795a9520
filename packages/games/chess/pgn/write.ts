import type { Outcome } from '@ludoteca/engine';
import { INITIAL_FEN } from 'chessops/fen';
import { defaultHeaders, extend, makeComment, makePgn, Node } from 'chessops/pgn';
import { SquareSet } from 'chessops/squareSet';
import { squareFile } from 'chessops/util';
import type { ChessView } from '../rules';
import { positionOf } from '../rules/fen';
import { writtenMoves } from './history';
import type { PgnGame, PgnMove } from './read';

const LINE_LENGTH = 79;
const KING_FILE = 4;

/** What a PGN says of a match besides its moves. */
export interface MatchFacts {
  event: string;
  site: string;
  /** Milliseconds since 1970. */
  createdAt: number;
  names: readonly string[];
  outcome?: Outcome;
}

/** By its tag, or by a right to castle that standard chess does not have: a bare FEN says no more than that. */
export function isChess960({ headers, startFen }: PgnGame): boolean {
  if (headers.get('Variant') === 'Chess960') return true;
  const { board, castles } = positionOf(startFen);
  return [...castles.castlingRights].some((rook) => {
    const king = board.kingOf(board.white.has(rook) ? 'white' : 'black') ?? 0;
    return !SquareSet.corners().has(rook) || squareFile(king) !== KING_FILE;
  });
}

/** In the standard's export format: the seven required tags first, and short lines. */
export function writePgn(game: PgnGame): string {
  const headers = new Map([...defaultHeaders(), ...game.headers]);
  if (isChess960(game)) headers.set('Variant', 'Chess960');
  for (const [name, value] of headers) headers.set(name, value.replace(/\s/g, ' '));
  const pgn = makePgn({ ...game, headers });
  const split = pgn.indexOf('\n\n') + 2;
  return `${pgn.slice(0, split)}${wrap(pgn.slice(split))}\n`;
}

export function gameOfMatch(view: ChessView, { event, site, createdAt, names, outcome }: MatchFacts): PgnGame {
  const { startFen, clock, variant } = view;
  const [date = '', time = ''] = new Date(createdAt).toISOString().split(/[T.]/);
  const headers = new Map([
    ['Event', event],
    ['Site', site],
    ['Date', date.replaceAll('-', '.')],
    ['Round', '-'],
    ['White', names[0] ?? '?'],
    ['Black', names[1] ?? '?'],
    ['Result', resultText(outcome)],
    ['UTCTime', time],
    ['TimeControl', clock ? `${clock.initialMs / 1000}+${clock.incrementMs / 1000}` : '-'],
    ['Termination', terminationOf(outcome)],
  ]);
  if (variant === 'chess960') headers.set('Variant', 'Chess960');
  if (variant === 'chess960' || startFen !== INITIAL_FEN) headers.set('SetUp', '1').set('FEN', startFen);

  const moves = new Node<PgnMove>();
  const line = writtenMoves(startFen, view.moves).map(({ san, uci }, ply) => {
    const leftMs = clock?.history[ply];
    return {
      san,
      uci,
      comments: leftMs === undefined ? undefined : [makeComment({ clock: Math.floor(leftMs / 1000) })],
    };
  });
  extend(moves, line);
  return { headers, startFen, moves };
}

export function resultText(outcome: Outcome | undefined): string {
  if (!outcome) return '*';
  const [white, black] = outcome.ranks;
  if (white === black) return '1/2-1/2';
  return white === 1 ? '1-0' : '0-1';
}

function terminationOf(outcome: Outcome | undefined): string {
  if (!outcome) return 'unterminated';
  if (outcome.reason.startsWith('time')) return 'time forfeit';
  return outcome.abandoned?.length ? 'abandoned' : 'normal';
}

/** No line may begin with % or [, which other programs would take for an escape or a tag. */
function wrap(movetext: string): string {
  const lines: string[] = [];
  for (const word of movetext.trim().split(/\s+(?![%[\s])/)) {
    const line = lines.at(-1);
    if (line !== undefined && line.length + word.length < LINE_LENGTH) lines[lines.length - 1] = `${line} ${word}`;
    else lines.push(word);
  }
  return lines.join('\n');
}
