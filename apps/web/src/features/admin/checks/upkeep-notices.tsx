'use client';

import { ButtonLink, Notice } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useReading } from '../dashboard/use-reading';
import { useFindingText } from './finding';

/** For an admin's dashboard: the last backup's age, and any warning about the backups or the disk. */
export function UpkeepNotices(): ReactElement | null {
  const t = useTranslations('adminChecks');
  const textOf = useFindingText();
  const { data } = useReading(['checks'], (client) => client.adminChecks.all({ quick: 'true' }));
  if (!data) return null;
  const link = (
    <ButtonLink href="/admin/health" variant="secondary" size="sm">
      {t('seeAll')}
    </ButtonLink>
  );
  return (
    <>
      {data.checks
        .filter(({ id, ok }) => !ok || id === 'backups')
        .map((check) => (
          <Notice key={check.id} tone={check.ok ? 'neutral' : 'danger'} action={link}>
            {textOf(check, data.checkedAt)}
          </Notice>
        ))}
    </>
  );
}
