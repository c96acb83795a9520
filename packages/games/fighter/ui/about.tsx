'use client';

import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

export function About(): ReactElement {
  const t = useTranslations('games.fighter');
  return (
    <>
      <p>{t('about.style')}</p>
      <h2>{t('about.onlineTitle')}</h2>
      <p>{t('about.online')}</p>
      <h2>{t('about.packsTitle')}</h2>
      <p>{t('about.packs')}</p>
    </>
  );
}
