'use client';

import type { BoardKind, BoardPlayers, GameInfo } from '@ludoteca/protocol';
import { useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';

/** Names one leaderboard, in the API's own terms. */
export interface Board {
  kind: BoardKind;
  mode?: string;
  board?: string;
}

export interface BoardChoice {
  game: GameInfo;
  board: Board;
  season: number | undefined;
  players: BoardPlayers;
  /** False while it is not yet known which board to open with. */
  isSettled: boolean;
  /** The parameters of a request for this leaderboard. */
  request: Board & { game: string; season?: number; players: BoardPlayers; group?: string };
  choose(change: { game?: string; board?: string; season?: string; players?: string }): void;
}

export function boardsOf(game: GameInfo): Board[] {
  return [
    ...game.modes.filter(({ rated }) => rated).map(({ id }): Board => ({ kind: 'rating', mode: id })),
    { kind: 'points' },
    ...game.recordBoards.map((board): Board => ({ kind: 'time', board })),
    ...(game.hasPuzzles ? [{ kind: 'puzzles' } as const] : []),
  ];
}

export function hasSeasons({ kind }: Board): boolean {
  return kind !== 'puzzles';
}

export function boardKey({ kind, mode, board }: Board): string {
  return [kind, mode ?? board].filter(Boolean).join('.');
}

export function boardPath(game: string, board: Board, players: BoardPlayers = 'people'): string {
  return `/leaderboards?${new URLSearchParams({ game, board: boardKey(board), ...(players !== 'people' && { players }) })}`;
}

/** In a small club most boards are empty, so the one to open with is the first that has anybody on it. */
function useFirstInUse(
  game: GameInfo,
  group: string | undefined,
  enabled: boolean,
): { board?: Board; isLoading: boolean } {
  const client = useClient();
  const { data, isLoading } = useQuery({
    enabled,
    queryKey: ['first-board', game.id, group],
    refetchOnWindowFocus: false,
    async queryFn() {
      for (const board of boardsOf(game)) {
        if ((await client.leaderboards.get({ game: game.id, ...board, group, limit: 1 })).entries.length > 0)
          return board;
      }
      return null;
    },
  });
  return { board: data ?? undefined, isLoading };
}

/** The choice lives in the address, so that a leaderboard can be linked to. */
export function useBoardChoice(games: readonly [GameInfo, ...GameInfo[]], group?: string): BoardChoice {
  const params = useSearchParams();
  const game = games.find(({ id }) => id === params.get('game')) ?? games[0];
  const boards = boardsOf(game);
  const named = boards.find((candidate) => boardKey(candidate) === params.get('board'));
  const inUse = useFirstInUse(game, group, !named);
  const board = named ?? inUse.board ?? boards[0] ?? { kind: 'points' };
  const asked = params.get('season') ?? '';
  const season = hasSeasons(board) && /^[1-9]\d{0,4}$/.test(asked) ? Number(asked) : undefined;
  const players = params.get('players') === 'programs' ? 'programs' : 'people';
  return {
    game,
    board,
    season,
    players,
    isSettled: !inUse.isLoading,
    request: { game: game.id, ...board, season, players, group },
    choose(change) {
      const next = Object.entries({ ...Object.fromEntries(params), ...change }).filter(([, value]) => value);
      history.replaceState(null, '', `?${new URLSearchParams(next)}`);
    },
  };
}
