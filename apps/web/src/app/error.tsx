'use client';

import { Button, ButtonLink } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Mishap } from '../shell/mishap';

export default function ErrorPage(): ReactElement {
  const t = useTranslations('shell');
  return (
    <Mishap title={t('crashed.title')} text={t('crashed.text')}>
      {/* A full reload also cures the commonest cause: scripts that a new version of the club has replaced. */}
      <Button onClick={() => location.reload()}>{t('crashed.reload')}</Button>
      <ButtonLink href="/" variant="secondary">
        {t('home')}
      </ButtonLink>
    </Mishap>
  );
}
