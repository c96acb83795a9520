'use client';

import type { ClubPage } from '@ludoteca/protocol';
import { Card, CLUB_KEY, Empty, Loaded, Page, useClient } from '@ludoteca/ui';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useBrand } from '../../shell/brand';
import { htmlOf } from './markdown';

export function useClubPage(page: ClubPage): UseQueryResult<{ text: string }> {
  const { club } = useClient();
  return useQuery({ queryKey: [...CLUB_KEY, 'pages', page], queryFn: () => club.page({ page }) });
}

export function ClubText({ text }: { text: string }): ReactElement {
  return <div className="prose wrap-anywhere" dangerouslySetInnerHTML={{ __html: htmlOf(text) }} />;
}

export function ClubPageView({ page }: { page: ClubPage }): ReactElement {
  const t = useTranslations('shell.pages');
  return (
    <Page title={t(page)} lead={useBrand().name} width="medium">
      <Loaded query={useClubPage(page)}>
        {({ text }) =>
          text ? (
            <Card>
              <ClubText text={text} />
            </Card>
          ) : (
            <Empty icon={<ScrollText />} title={t('unwritten')} />
          )
        }
      </Loaded>
    </Page>
  );
}
