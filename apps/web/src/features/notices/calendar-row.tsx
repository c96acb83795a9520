'use client';

import { Button, buttonClass, CopyButton, confirm, useAction, useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Row } from '../settings/row';

const refresh = ['calendar-link'];

export function CalendarRow(): ReactElement {
  const t = useTranslations('notices.calendar');
  const { calendar } = useClient();
  const url = useQuery({ queryKey: refresh, queryFn: () => calendar.link() }).data?.url;
  const renew = useAction(() => calendar.renewLink(), { refresh, done: t('renewed') });

  async function ask(): Promise<void> {
    if (await confirm({ title: t('renewTitle'), body: t('renewText'), action: t('renew') })) renew.mutate();
  }
  return (
    <Row title={t('title')} text={t('text')}>
      {url && (
        <div className="flex flex-wrap gap-2">
          <a href={url.replace(/^https?/, 'webcal')} className={buttonClass({ variant: 'secondary', size: 'sm' })}>
            {t('subscribe')}
          </a>
          <CopyButton text={url} size="sm" />
          <Button variant="secondary" size="sm" loading={renew.isPending} onClick={ask}>
            {t('renew')}
          </Button>
        </div>
      )}
    </Row>
  );
}
