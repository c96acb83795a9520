import type { Random } from '@ludoteca/engine';
import { makeUci } from 'chessops/util';
import { bookMove } from './book';
import { botThatPlays, type ChessBot } from './conduct';
import type { Board } from './search/board';
import { boardAfter, toChessops } from './search/convert';
import { FULL_PHASE, phaseOf } from './search/evaluate';
import { gainOf } from './search/ordering';
import { distance, fromOf, type Move, toOf } from './search/pieces';
import { type SearchPlan, search } from './search/search';

/** The lower levels never move at random. They err as people do: they look less far, misjudge, and miss things. */
interface Level {
  depth: number;
  nodes: number;
  /** Each move's worth is misjudged by up to this, in hundredths of a pawn. */
  misjudgement: number;
  /** How much a capture tempts, beyond its worth. */
  greed: number;
  /** The share of turns on which it fails to see replies that come from across the board. */
  carelessness: number;
  bookPlies: number;
}

const LEVELS = {
  beginner: { depth: 1, nodes: 2000, misjudgement: 130, greed: 60, carelessness: 0.5, bookPlies: 2 },
  casual: { depth: 2, nodes: 6000, misjudgement: 55, greed: 15, carelessness: 0.15, bookPlies: 4 },
  club: { depth: 4, nodes: 20_000, misjudgement: 20, greed: 0, carelessness: 0, bookPlies: 8 },
  master: { depth: 64, nodes: Number.POSITIVE_INFINITY, misjudgement: 0, greed: 0, carelessness: 0, bookPlies: 10 },
} satisfies Record<string, Level>;

/** What a slow core searches in a middlegame. It turns a time into an amount of work, where play must repeat. */
const NODES_PER_MS = 150;
const FAR = 3;
/** With this little on the board even a beginner sees further, and so can finish a won game. */
const ENDING_PHASE = 8;

/** `clockMs` is what thinking time is measured by. */
export function createBots(clockMs = () => performance.now()): Record<keyof typeof LEVELS, ChessBot> {
  const playAt = (level: Level) =>
    botThatPlays(({ view, random, repeatable }, thinkMs) => {
      const stopAt = clockMs() + thinkMs;
      const known = view.moves.length < level.bookPlies ? bookMove(view, random) : null;
      if (known) return known;
      const board = boardAfter(view.startFen, view.moves);
      const workLimit = repeatable ? Math.min(level.nodes, thinkMs * NODES_PER_MS) : level.nodes;
      const { line } = search(board, {
        ...outlook(level, board, random),
        nodes: view.legalMoves.length === 1 ? 1 : workLimit,
        isOutOfTime: () => !repeatable && clockMs() >= stopAt,
      });
      const [move] = line;
      if (move === undefined) throw new Error('A bot was asked to move in a finished game.');
      return makeUci(toChessops(move));
    });
  return {
    beginner: playAt(LEVELS.beginner),
    casual: playAt(LEVELS.casual),
    club: playAt(LEVELS.club),
    master: playAt(LEVELS.master),
  };
}

function outlook(level: Level, board: Board, random: Random): Pick<SearchPlan, 'depth' | 'bias' | 'overlooks'> {
  const phase = phaseOf(board);
  const spread = level.misjudgement * Math.max(0.2, phase / FULL_PHASE);
  const isCareless = random.float() < level.carelessness;
  return {
    depth: level.depth + (phase <= ENDING_PHASE ? 2 : 0),
    bias: (move) => (random.float() - random.float()) * spread + (gainOf(board, move) ? level.greed : 0),
    overlooks: isCareless ? (reply: Move) => distance(fromOf(reply), toOf(reply)) >= FAR : undefined,
  };
}
