'use client';

import { Notice, useBan, useClub, useErrorText } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

export function MaintenanceNotice({ className }: { className?: string }): ReactElement | null {
  const t = useTranslations('home');
  if (!useClub().data?.switches.maintenance) return null;
  return (
    <Notice tone="warning" className={className}>
      {t('maintenance')}
    </Notice>
  );
}

const BAND = 'rounded-none! print:hidden';

/** Across the top of every page. A match needs the whole screen, and tells of maintenance among its own notices. */
export function ClubNotices(): ReactElement {
  const errorText = useErrorText();
  const ban = useBan();
  return (
    <>
      {ban && (
        <Notice tone="danger" className={BAND}>
          {errorText(ban)}
        </Notice>
      )}
      <MaintenanceNotice className={`${BAND} [main:has([data-match-notices])_&]:hidden`} />
    </>
  );
}
