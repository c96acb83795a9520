import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

export function Rules(): ReactElement {
  const t = useTranslations('games.my-game');
  return <p>{t('rules')}</p>;
}

export function About(): ReactElement {
  const t = useTranslations('games.my-game');
  return <p>{t('about')}</p>;
}
