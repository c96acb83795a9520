'use client';

import { Problem } from '@ludoteca/client';
import { Notice, useClient, useClub, useMe } from '@ludoteca/ui';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { useIsShutOut } from '../../shell/members-only';
import { Doorway } from './doorway';
import { CodeField, NameField, PasswordField } from './fields';
import { Form, type Read } from './form';
import { useArrival, useNextQuery } from './location';
import { OpenPages } from './open-pages';

export function SignInPage(): ReactElement {
  const t = useTranslations('account.signIn');
  const client = useClient();
  const me = useMe();
  const isClosed = useClub().data?.switches.registration === 'closed';
  const isShutOut = useIsShutOut();
  const nextQuery = useNextQuery();
  const arrive = useArrival();
  const [needsCode, setNeedsCode] = useState(false);

  async function signIn(read: Read): Promise<void> {
    try {
      arrive(await client.auth.login({ name: read('name'), password: read('password'), code: read('code') }));
    } catch (error) {
      if (!(error instanceof Problem && error.code === 'code-required')) throw error;
      setNeedsCode(true);
    }
  }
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
      <Link href="/reset" className="link">
        {t('forgot')}
      </Link>
      {isShutOut && <OpenPages />}
    </>
  );
  return (
    <Doorway title={t('title')} lead={t(isShutOut ? 'closedLead' : 'lead')} footer={footer}>
      {me?.guest && <Notice tone="warning">{t('guest')}</Notice>}
      <Form action={t('title')} onSubmit={signIn}>
        <NameField />
        <PasswordField />
        {needsCode && <CodeField autoFocus />}
      </Form>
    </Doorway>
  );
}
