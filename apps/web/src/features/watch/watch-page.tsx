'use client';

import { ButtonLink, Empty, Loaded, Page, Pager, useClient, useCursorPages } from '@ludoteca/ui';
import { Eye } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { GamePicker } from '../games/game-picker';
import { MatchTiles } from './match-tile';

export function WatchPage(): ReactElement {
  const t = useTranslations('watch');
  const client = useClient();
  const [game, setGame] = useState('');
  const { query, paging } = useCursorPages(
    ['live-matches', game],
    (cursor) => client.matches.live({ game: game || undefined, cursor, limit: 24 }),
    { refetchInterval: 5000 },
  );
  return (
    <Page title={t('title')} lead={t('lead')}>
      <GamePicker offersAll value={game} onChange={setGame} />
      <Loaded query={query}>
        {({ matches }) =>
          matches.length > 0 ? (
            <MatchTiles matches={matches} />
          ) : (
            <Empty
              icon={<Eye />}
              title={t('empty')}
              action={<ButtonLink href={game ? `/games/${game}` : '/'}>{t('playInstead')}</ButtonLink>}
            >
              {t('emptyHint')}
            </Empty>
          )
        }
      </Loaded>
      <Pager {...paging} />
    </Page>
  );
}
