'use client';

import type { MatchSummary } from '@ludoteca/protocol';
import {
  Button,
  ButtonLink,
  confirmWithReason,
  Empty,
  Loaded,
  Page,
  Pager,
  RelativeTime,
  Table,
  useAction,
  useClient,
  useCursorPages,
} from '@ludoteca/ui';
import { Radio } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { GamePicker } from '../games/game-picker';
import { useGameText } from '../games/game-text';

const LIST = 'admin-matches';

function Actions({ match }: { match: MatchSummary }): ReactElement {
  const t = useTranslations('admin.matches');
  const client = useClient();
  const abort = useAction((reason: string) => client.adminMatches.abort({ id: match.id, reason }), {
    done: t('aborted'),
    refresh: [LIST],
  });

  async function ask(): Promise<void> {
    const reason = await confirmWithReason({
      title: t('abortTitle'),
      body: t('abortBody'),
      action: t('abort'),
      danger: true,
    });
    if (reason) abort.mutate(reason);
  }

  return (
    <div className="flex flex-wrap justify-end gap-2">
      <ButtonLink href={`/matches/${match.id}`} prefetch={false} variant="secondary" size="sm">
        {t('watch')}
      </ButtonLink>
      <Button variant="secondary" size="sm" loading={abort.isPending} onClick={ask}>
        {t('abort')}
      </Button>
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
                className: 'font-bold',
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
