'use client';

import { Pager, Section, useClient, useCursorPages, useMe } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { MatchTiles } from '../watch/match-tile';

export function UnfinishedMatches(): ReactElement | null {
  const t = useTranslations('home');
  const client = useClient();
  const me = useMe();
  const { query, paging } = useCursorPages(
    ['unfinished', me?.id],
    (cursor) => client.matches.unfinished({ cursor, limit: 6 }),
    {
      enabled: Boolean(me),
    },
  );
  if (!me || !query.data?.matches.length) return null;
  return (
    <Section title={t('unfinished')}>
      <MatchTiles matches={query.data.matches} />
      <Pager {...paging} />
    </Section>
  );
}

export function LiveMatches(): ReactElement | null {
  const t = useTranslations('home');
  const client = useClient();
  const { data } = useQuery({
    queryKey: ['live-matches'],
    queryFn: () => client.matches.live({ limit: 6 }),
    refetchInterval: 15_000,
  });
  if (!data?.matches.length) return null;
  return (
    <Section
      title={t('live')}
      actions={
        <Link href="/watch" className="link -my-2.5 py-2.5">
          {t('allLive')}
        </Link>
      }
    >
      <MatchTiles matches={data.matches} />
    </Section>
  );
}
