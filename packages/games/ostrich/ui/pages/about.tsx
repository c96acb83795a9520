import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

export function About(): ReactElement {
  const t = useTranslations('games.ostrich');
  return (
    <>
      <p>{t('about.story')}</p>
      <p>{t('about.credit')}</p>
      <p>{t('about.bots')}</p>
    </>
  );
}
