'use client';

import type { Tournament } from '@ludoteca/protocol';
import { Button, ButtonLink, Menu, useAction, useClient } from '@ludoteca/ui';
import { Download, Presentation, Printer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { download } from '../account/download';

type File = 'standings.csv' | 'pairings.csv' | 'report.trf';

/** The ways to show a tournament beyond its page. */
export function ShareButtons({ tournament: { id, format, pairings } }: { tournament: Tournament }): ReactElement {
  const t = useTranslations('tournaments');
  const client = useClient();
  const save = useAction(async (file: File) => {
    const blob = await client.tournaments.download({ id, file });
    download(`tournament-${id}-${file}`, blob.type, blob);
  });
  const isPaired = pairings.length > 0;
  return (
    <>
      <ButtonLink
        size="sm"
        variant="secondary"
        icon={<Presentation />}
        href={`/tournaments/${id}/projector`}
        target="_blank"
        prefetch={false}
      >
        {t('projector')}
      </ButtonLink>
      <ButtonLink size="sm" variant="secondary" icon={<Printer />} href={`/tournaments/${id}/print`} prefetch={false}>
        {t('print')}
      </ButtonLink>
      <Menu
        trigger={
          <Button size="sm" variant="secondary" icon={<Download />} loading={save.isPending}>
            {t('export')}
          </Button>
        }
        items={[
          { label: t('files.standings'), onSelect: () => save.mutate('standings.csv') },
          isPaired && { label: t('files.pairings'), onSelect: () => save.mutate('pairings.csv') },
          isPaired && format === 'swiss' && { label: t('files.report'), onSelect: () => save.mutate('report.trf') },
        ]}
      />
    </>
  );
}
