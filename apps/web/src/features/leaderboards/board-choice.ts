'use client';

import type { BoardKind, GameInfo } from '@ludoteca/protocol';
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
  /** The parameters of a request for this leaderboard. */
  request: Board & { game: string; season?: number };
  choose(change: { game?: string; board?: string; season?: string }): void;
}

export function boardsOf(game: GameInfo): Board[] {
  return [
    ...game.modes.filter(({ rated }) => rated).map(({ id }): Board => ({ kind: 'rating', mode: id })),
    { kind: 'points' },
    ...game.recordBoards.map((board): Board => ({ kind: 'time', board })),
  ];
}

export function boardKey({ kind, mode, board }: Board): string {
  return [kind, mode ?? board].filter(Boolean).join('.');
}

export function boardPath(game: string, board: Board): string {
  return `/leaderboards?${new URLSearchParams({ game, board: boardKey(board) })}`;
}

/** The choice lives in the address, so that a leaderboard can be linked to. Anything unknown falls back to the first. */
export function useBoardChoice(games: readonly [GameInfo, ...GameInfo[]]): BoardChoice {
  const params = useSearchParams();
  const game = games.find(({ id }) => id === params.get('game')) ?? games[0];
  const boards = boardsOf(game);
  const board = boards.find((candidate) => boardKey(candidate) === params.get('board')) ??
    boards[0] ?? { kind: 'points' };
  const season = /^[1-9]\d{0,4}$/.test(params.get('season') ?? '') ? Number(params.get('season')) : undefined;
  return {
    game,
    board,
    season,
    request: { game: game.id, ...board, season },
    choose(change) {
      const next = Object.entries({ ...Object.fromEntries(params), ...change }).filter(([, value]) => value);
      history.replaceState(null, '', `?${new URLSearchParams(next)}`);
    },
  };
}
