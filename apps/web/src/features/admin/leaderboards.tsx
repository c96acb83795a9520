'use client';

import type { BoardEntry, GameInfo } from '@ludoteca/protocol';
import {
  Empty,
  Loaded,
  Loading,
  Page,
  Pager,
  PlayerLink,
  Section,
  Table,
  Tabs,
  useClient,
  useCursorPages,
  useMe,
} from '@ludoteca/ui';
import { EyeOff, Medal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useGameText } from '../games/game-text';
import { useBoardChoice } from '../leaderboards/board-choice';
import { BoardPicker, useSeasons, WithGames } from '../leaderboards/board-picker';
import { BoardTable } from '../leaderboards/board-table';
import { StaffButton } from './staff-button';
import { VoidMatches } from './void-matches';

const refresh = ['boards'];

export function AdminLeaderboardsPage(): ReactElement {
  const t = useTranslations('admin.boards');
  const client = useClient();
  const isAdmin = useMe()?.role === 'admin';
  const [season] = useSeasons();
  const tabs = [
    {
      id: 'boards',
      label: t('title'),
      content: <WithGames>{(games) => <Boards games={games} isAdmin={isAdmin} />}</WithGames>,
    },
    { id: 'hidden', label: t('hidden'), content: <HiddenPlayers /> },
    ...(isAdmin ? [{ id: 'void', label: t('voiding'), content: <VoidMatches /> }] : []),
  ];
  return (
    <Page
      title={t('title')}
      lead={season && t('seasonEnds', { number: season.number, end: new Date(season.endsAt) })}
      actions={
        isAdmin &&
        season && (
          <StaffButton
            texts="boards.closeSeason"
            values={{ number: season.number }}
            refresh={refresh}
            perform={(reason) => client.adminBoards.closeSeason({ season: season.number, reason })}
          />
        )
      }
    >
      <Tabs tabs={tabs} />
    </Page>
  );
}

function Boards({ games, isAdmin }: { games: [GameInfo, ...GameInfo[]]; isAdmin: boolean }): ReactElement {
  const t = useTranslations('admin');
  const client = useClient();
  const text = useGameText();
  const choice = useBoardChoice(games);
  const { game, kind, board } = choice.request;
  const { query, paging } = useCursorPages([...refresh, 'staff', choice.request], (cursor) =>
    client.leaderboards.get({ ...choice.request, cursor }),
  );

  const actions = ({ userId, name, matchId }: BoardEntry): ReactElement => (
    <div className="flex flex-wrap justify-end gap-2">
      {matchId && board && (
        <StaffButton
          texts="boards.removeRecord"
          values={{ name }}
          refresh={refresh}
          perform={(reason) => client.adminBoards.removeRecord({ matchId, userId, board, reason })}
        />
      )}
      <StaffButton
        texts="boards.hide"
        values={{ name }}
        refresh={refresh}
        perform={(reason) => client.adminBoards.setHidden({ userId, hidden: true, reason })}
      />
    </div>
  );

  return (
    <div className="space-y-4">
      <BoardPicker choice={choice}>
        {isAdmin && (
          <StaffButton
            texts="boards.rebuild"
            values={{ game: text.name(game) }}
            refresh={refresh}
            perform={(reason) => client.adminBoards.rebuild({ game, reason })}
            className="mb-1 ml-auto"
          />
        )}
      </BoardPicker>
      {query.isPlaceholderData ? (
        <Loading />
      ) : (
        <Loaded query={query}>
          {({ entries }) => (
            <BoardTable
              kind={kind}
              entries={entries}
              empty={<Empty icon={<Medal />} title={t('boards.empty')} />}
              extra={{ header: t('actions'), align: 'right', cell: actions }}
            />
          )}
        </Loaded>
      )}
      <Pager {...paging} />
    </div>
  );
}

function HiddenPlayers(): ReactElement {
  const t = useTranslations('admin');
  const client = useClient();
  const { query, paging } = useCursorPages([...refresh, 'hidden'], (cursor) =>
    client.adminBoards.hiddenPlayers({ cursor }),
  );
  return (
    <Section title={t('boards.hidden')} lead={t('boards.hiddenLead')}>
      <Loaded query={query}>
        {({ players }) => (
          <Table
            label={t('boards.hidden')}
            rows={players}
            rowKey={({ userId }) => userId}
            empty={<Empty icon={<EyeOff />} title={t('boards.noneHidden')} />}
            columns={[
              { header: t('boards.player'), cell: ({ name }) => <PlayerLink avatar name={name} /> },
              {
                header: t('actions'),
                align: 'right',
                cell: ({ userId, name }) => (
                  <StaffButton
                    texts="boards.show"
                    values={{ name }}
                    refresh={refresh}
                    perform={(reason) => client.adminBoards.setHidden({ userId, hidden: false, reason })}
                  />
                ),
              },
            ]}
          />
        )}
      </Loaded>
      <Pager {...paging} />
    </Section>
  );
}
