'use client';

import type { MatchSummary } from '@ludoteca/protocol';
import { ButtonLink, Empty, Loaded, Page, Pager, RelativeTime, Table, useClient, useCursorPages } from '@ludoteca/ui';
import { Radio } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { GamePicker } from '../games/game-picker';
import { useGameText } from '../games/game-text';
import { StaffButton } from './staff-button';

const LIST = 'admin-matches';

function Actions({ match }: { match: MatchSummary }): ReactElement {
  const t = useTranslations('admin.matches');
  const client = useClient();
  return (
    <div className="flex flex-wrap justify-end gap-2">
      <ButtonLink href={`/matches/${match.id}`} prefetch={false} variant="secondary" size="sm">
        {t('watch')}
      </ButtonLink>
      <StaffButton
        texts="matches.abort"
        refresh={[LIST]}
        perform={(reason) => client.adminMatches.abort({ id: match.id, reason })}
      />
    </div>
  );
}

export function LiveMatchesPage(): ReactElement {
  const t = useTranslations('admin.matches');
  const client = useClient();
  const text = useGameText();
  const [game, setGame] = useState('');
  const { query, paging } = useCursorPages(
    [LIST, game],
    (cursor) => client.adminMatches.live({ game: game || undefined, cursor }),
    {
      refetchInterval: 5000,
    },
  );
  return (
    <Page title={t('title')} lead={t('lead')}>
      <GamePicker offersAll value={game} onChange={setGame} />
      <Loaded query={query}>
        {({ matches }) => (
          <Table
            label={t('title')}
            rows={matches}
            rowKey={({ id }) => id}
            empty={<Empty icon={<Radio />} title={t('empty')} />}
            columns={[
              {
                header: t('players'),
                className: 'wrap-anywhere font-bold',
                cell: (match) => text.seatNames(match.game, match.seats).join(' · '),
              },
              { header: t('game'), cell: (match) => text.gameAndMode(match) },
              { header: t('started'), secondary: true, cell: (match) => <RelativeTime date={match.createdAt} /> },
              { header: t('actions'), align: 'right', cell: (match) => <Actions match={match} /> },
            ]}
          />
        )}
      </Loaded>
      <Pager {...paging} />
    </Page>
  );
}
