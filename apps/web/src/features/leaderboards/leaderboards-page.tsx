'use client';

import type { GameInfo } from '@ludoteca/protocol';
import {
  ButtonLink,
  Empty,
  Loaded,
  Loading,
  Notice,
  Page,
  Pager,
  Segmented,
  useClient,
  useCursorPages,
  useMe,
} from '@ludoteca/ui';
import { Medal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { RegisterLink } from '../account/register-link';
import { gameStyle } from '../games/look';
import { Podium } from '../stats/podium';
import { type BoardChoice, useBoardChoice } from './board-choice';
import { BoardPicker, WithGames } from './board-picker';
import { BoardTable, BoardValue, withOwnRow } from './board-table';

const SCOPES = ['top', 'around', 'friends'] as const;
type Scope = (typeof SCOPES)[number];

export function LeaderboardsPage(): ReactElement {
  const t = useTranslations('leaderboards');
  return (
    <Page title={t('title')} lead={t('lead')}>
      <WithGames>{(games) => <Leaderboards games={games} />}</WithGames>
    </Page>
  );
}

function Leaderboards({ games }: { games: [GameInfo, ...GameInfo[]] }): ReactElement {
  const t = useTranslations('leaderboards');
  const me = useMe();
  const choice = useBoardChoice(games);
  const [scope, setScope] = useState<Scope>('top');
  const isMember = Boolean(me && !me.guest);
  return (
    <div style={gameStyle(choice.game.id)} className="space-y-5">
      <BoardPicker choice={choice}>
        {isMember && (
          <Segmented
            label={t('scope')}
            value={scope}
            onChange={setScope}
            options={SCOPES.map((value) => ({ value, label: t(`scopes.${value}`) }))}
            className="max-sm:w-full sm:ml-auto"
          />
        )}
      </BoardPicker>
      {me?.guest && (
        <Notice action={<RegisterLink size="sm">{t('register')}</RegisterLink>}>{t('guestsUnlisted')}</Notice>
      )}
      {choice.isSettled ? <Standings choice={choice} scope={isMember ? scope : 'top'} /> : <Loading />}
    </div>
  );
}

export function Standings({
  choice: { game, board, request },
  scope,
  realNameOf,
}: {
  choice: BoardChoice;
  scope: Scope;
  realNameOf?: (userId: string) => string | undefined;
}): ReactElement {
  const t = useTranslations('leaderboards');
  const client = useClient();
  const { query, paging } = useCursorPages(['boards', request, scope], (cursor) =>
    client.leaderboards.get({ ...request, scope, cursor, limit: 25 }),
  );
  const isPuzzles = board.kind === 'puzzles';
  const empty = (
    <Empty
      icon={<Medal />}
      title={t(`empty.${scope}`)}
      action={
        <ButtonLink href={isPuzzles ? `/puzzles/${game.id}` : `/games/${game.id}`} variant="accent">
          {isPuzzles ? t('solve') : t('play')}
        </ButtonLink>
      }
    />
  );
  // Another board's values would be shown in this one's unit.
  if (query.isPlaceholderData && !paging.previous) return <Loading />;
  return (
    <Loaded query={query}>
      {({ entries, me }) => (
        <div className="flex gap-5 max-lg:flex-col lg:items-start">
          {entries.length > 0 && scope !== 'around' && !paging.previous && entries[0]?.rank === 1 && (
            <div className="shrink-0 lg:sticky lg:top-4 lg:w-md">
              <Podium
                places={entries.map((entry) => ({
                  ...entry,
                  key: entry.userId,
                  name: realNameOf?.(entry.userId) ?? entry.name,
                  value: <BoardValue kind={board.kind} entry={entry} />,
                }))}
              />
            </div>
          )}
          <div className="min-w-0 flex-1 space-y-3">
            <BoardTable kind={board.kind} realNameOf={realNameOf} empty={empty} entries={withOwnRow(entries, me)} />
            <Pager {...paging} />
            {entries.some(({ provisional }) => provisional) && (
              <p className="text-muted text-sm">{isPuzzles ? t('provisionalPuzzlesNote') : t('provisionalNote')}</p>
            )}
          </div>
        </div>
      )}
    </Loaded>
  );
}
