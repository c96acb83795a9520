'use client';

import type { GameInfo, Season } from '@ludoteca/protocol';
import { Field, Loaded, Select, useClient, useGames } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { GamePicker } from '../games/game-picker';
import { useGameText } from '../games/game-text';
import { useOfferedIds } from '../games/shelf';
import { type Board, type BoardChoice, boardKey, boardsOf, hasSeasons } from './board-choice';

/** Newest first, and empty until they have loaded. */
export function useSeasons(): Season[] {
  const client = useClient();
  return (
    useQuery({ queryKey: ['boards', 'seasons'], queryFn: () => client.leaderboards.seasons() }).data?.seasons ?? []
  );
}

export function WithGames({ children }: { children: (games: [GameInfo, ...GameInfo[]]) => ReactNode }): ReactElement {
  const offered = useOfferedIds();
  return (
    <Loaded query={useGames()}>
      {(games) => {
        const [first, ...rest] = games.filter(({ id }) => offered.includes(id));
        return first && children([first, ...rest]);
      }}
    </Loaded>
  );
}

export function BoardPicker({ choice, children }: { choice: BoardChoice; children?: ReactNode }): ReactElement {
  const t = useTranslations('leaderboards');
  const format = useFormatter();
  const text = useGameText();
  const seasons = useSeasons();
  const { game, choose } = choice;
  const season = seasons.find(({ number }) => number === choice.season);

  function nameOf({ kind, mode, board }: Board): string {
    const detail = (mode && text.label(game.id, 'modes', mode)) ?? (board && text.label(game.id, 'boards', board));
    return [t(`kinds.${kind}`), detail].filter(Boolean).join(' · ');
  }

  return (
    <div className="space-y-4">
      <GamePicker value={game.id} onChange={(id) => choose({ game: id, board: '' })} />
      <div className="flex flex-wrap items-end gap-3">
        <Field label={t('board')} className="grow-2 basis-44 sm:max-w-80">
          <Select
            value={boardKey(choice.board)}
            onChange={({ target }) => choose({ game: game.id, board: target.value })}
          >
            {boardsOf(game).map((board) => (
              <option key={boardKey(board)} value={boardKey(board)}>
                {nameOf(board)}
              </option>
            ))}
          </Select>
        </Field>
        <Field label={t('period')} className="grow basis-32 sm:max-w-52">
          <Select
            disabled={!hasSeasons(choice.board)}
            value={choice.season ?? ''}
            onChange={({ target }) => choose({ season: target.value })}
          >
            <option value="">{t('allTime')}</option>
            {seasons.map(({ number }) => (
              <option key={number} value={number}>
                {t('season', { number })}
              </option>
            ))}
          </Select>
        </Field>
        <Field label={t('players')} className="grow basis-32 sm:max-w-40">
          <Select value={choice.players} onChange={({ target }) => choose({ players: target.value })}>
            <option value="people">{t('people')}</option>
            <option value="programs">{t('programs')}</option>
          </Select>
        </Field>
        {children}
      </div>
      {season && (
        <p className="text-muted text-sm">
          {format.dateTimeRange(new Date(season.startsAt), new Date(season.endsAt), { dateStyle: 'long' })}
        </p>
      )}
    </div>
  );
}
