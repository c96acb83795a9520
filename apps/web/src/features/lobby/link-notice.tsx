'use client';

import { Notice } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useLobbyState } from './use-lobby';

export function LinkNotice(): ReactElement | null {
  const t = useTranslations('queue');
  return useLobbyState().link === 'reconnecting' ? <Notice tone="warning">{t('reconnecting')}</Notice> : null;
}
