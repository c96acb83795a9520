import type { Transaction } from '@ludoteca/db';
import { api, type BoardEntry, type BoardKind, type BoardPlayers, internal, Problem } from '@ludoteca/protocol';
import {
  type App,
  type Caller,
  callService,
  classmatesOf,
  cursorSeal,
  isSheltered,
  membersSeenBy,
  notFound,
  pageOf,
  readCursor,
  serve,
} from '@ludoteca/service-kit';
import * as z from 'zod';
import { ALL_TIME } from '../seasons/seasons';
import type { Stats } from '../stats';
import {
  type Board,
  boardName,
  entriesAfter,
  entriesAround,
  entriesOf,
  entryOf,
  type RankedRow,
  rankOfScore,
} from './read';

interface BoardQuery {
  kind: BoardKind;
  players: BoardPlayers;
  mode?: string;
  board?: string;
  group?: string;
  season?: number;
}

const cursorSchema = z.object({ score: z.int32(), userId: z.string() });

export function serveBoards(app: App, stats: Stats): void {
  const { kit, db } = stats;
  const seal = cursorSeal(kit.config.LUDOTECA_INTERNAL_KEY);

  /** To a sheltered pupil, their classes are the whole club. */
  async function boardFor(caller: Caller | null, game: string, query: BoardQuery): Promise<Board> {
    const board = boardNamed(stats, game, query);
    if (query.group !== undefined) {
      if (!caller) throw new Problem(401, 'not-signed-in', 'Sign in to see a group’s boards.');
      return { ...board, among: await membersSeenBy(kit, caller, query.group) };
    }
    return caller && isSheltered(caller) ? { ...board, among: await classmatesOf(kit, caller) } : board;
  }

  serve(app, api.leaderboards.get, async ({ params, query, caller }) => {
    const { kind, scope, limit } = query;
    const board = await boardFor(caller, params.game, query);
    const after = readCursor(cursorSchema, query.cursor, seal);
    if (scope !== 'top' && !caller) throw new Problem(401, 'not-signed-in', 'Sign in to see your own part of a board.');
    const circle = caller &&
      scope === 'friends' && [
        caller.id,
        ...(await callService(kit.config, internal.friends, { userId: caller.id })).userIds,
      ];

    async function read(tx: Transaction): Promise<[RankedRow | undefined, RankedRow[]]> {
      const own = caller ? await entryOf(tx, board, caller.id) : undefined;
      if (circle) return [own, await entriesOf(tx, board, circle, after, limit + 1)];
      if (scope === 'top' || after) return [own, await entriesAfter(tx, board, after, limit + 1)];
      return [own, own ? await entriesAround(tx, board, own, limit) : []];
    }
    // One snapshot, so that the caller's rank agrees with the list even while matches settle.
    const [own, found] = await db.$transaction(read, { isolationLevel: 'RepeatableRead' });

    const { rows, nextCursor } = pageOf(found, limit, ({ score, userId }) => ({ score, userId }), seal);
    return {
      entries: rows.map((row) => describeEntry(kind, row)),
      me: own ? describeEntry(kind, own) : null,
      nextCursor,
    };
  });

  serve(app, api.leaderboards.rankOf, async ({ params, query, caller }) => ({
    rank: await rankOfScore(db, await boardFor(caller, params.game, query), flipTimes(query.kind, query.value)),
  }));
}

function boardNamed(
  { catalog }: Stats,
  gameId: string,
  { kind, players, mode, board, season = ALL_TIME }: BoardQuery,
): Board {
  const game = catalog.scoringOf(gameId);
  if (!game) throw notFound('game');
  if (kind === 'points') return { game: gameId, board: boardName(players, kind), season };
  if (kind === 'puzzles') return { game: gameId, board: boardName(players, kind), season: ALL_TIME };
  const ids =
    kind === 'rating' ? game.modes.filter(({ rated }) => rated).map(({ id }) => id) : (game.recordBoards ?? []);
  const id = (kind === 'rating' ? mode : board) || ids[0];
  if (!id || !ids.includes(id))
    throw new Problem(404, 'not-found', `The ${kind} boards of ${gameId} are: ${ids.join(', ') || 'none'}.`);
  return { game: gameId, board: boardName(players, `${kind}:${id}`), season };
}

/** Between a value and its score: on a time board less is better. */
function flipTimes(kind: BoardKind, number: number): number {
  return kind === 'time' ? 0 - number : number;
}

function describeEntry(kind: BoardKind, { score, matchId, ...row }: RankedRow): BoardEntry {
  return {
    ...row,
    value: flipTimes(kind, score),
    rating: kind === 'rating' || kind === 'puzzles' ? score : undefined,
    matchId: matchId ?? undefined,
  };
}
