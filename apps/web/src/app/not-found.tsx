import { ButtonLink } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Mishap } from '../shell/mishap';

export default function NotFound(): ReactElement {
  const t = useTranslations('shell');
  return (
    <Mishap title={t('notFound.title')} text={t('notFound.text')}>
      <ButtonLink href="/">{t('home')}</ButtonLink>
    </Mishap>
  );
}
