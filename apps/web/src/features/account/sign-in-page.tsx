'use client';

import { Notice, useClient, useClub, useMe } from '@ludoteca/ui';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useBrand } from '../../shell/brand';
import { useIsShutOut } from '../../shell/members-only';
import { WaysIn } from '../sso/ways-in';
import { Doorway } from './doorway';
import { useArrival, useNextQuery } from './location';
import { OpenPages } from './open-pages';
import { PasswordForm } from './password-form';

export function SignInPage(): ReactElement {
  const t = useTranslations('account.signIn');
  const client = useClient();
  const me = useMe();
  const isClosed = useClub().data?.switches.registration === 'closed';
  const isShutOut = useIsShutOut();
  const nextQuery = useNextQuery();
  const arrive = useArrival();
  const { welcome } = useBrand();
  const takesPasswords = useClub().data?.sso?.passwords !== false;

  const lead = [welcome, isShutOut && t('closedLead')].filter(Boolean).join('\n') || t('lead');
  const footer = (
    <>
      {!isClosed && (
        <p>
          {t('new')}{' '}
          <Link href={`/register${nextQuery}`} className="link">
            {t('register')}
          </Link>
        </p>
      )}
      {takesPasswords && (
        <Link href="/reset" className="link">
          {t('forgot')}
        </Link>
      )}
      {isShutOut && <OpenPages />}
    </>
  );
  return (
    <Doorway title={t('title')} lead={lead} footer={footer}>
      {me?.guest && <Notice tone="warning">{t('guest')}</Notice>}
      <WaysIn forCards>
        <PasswordForm action={t('title')} signIn={(login) => client.auth.login(login).then(arrive)} />
      </WaysIn>
    </Doorway>
  );
}
