'use client';

import { Notice, useClient, useClub, useErrorText, useMe } from '@ludoteca/ui';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { WaysIn } from '../sso/ways-in';
import { Doorway } from './doorway';
import { EmailField, NewNameField, NewPasswordField } from './fields';
import { Form, type Read, TextField } from './form';
import { useArrival, useFragment, useNextQuery } from './location';

export function RegisterPage(): ReactElement {
  const t = useTranslations('account.register');
  const errorText = useErrorText();
  const client = useClient();
  const me = useMe();
  const club = useClub().data;
  const invitation = useFragment();
  const nextQuery = useNextQuery();
  const arrive = useArrival();

  const register = (read: Read): Promise<void> =>
    client.auth
      .register({
        name: read('name'),
        password: read('newPassword'),
        email: read('email'),
        invitation: read('invitation'),
      })
      .then(arrive);
  const footer = (
    <p>
      {t('known')}{' '}
      <Link href={`/sign-in${nextQuery}`} className="link">
        {t('signIn')}
      </Link>
    </p>
  );
  return (
    <Doorway title={t('title')} lead={me?.guest ? t('guestLead') : club?.sso ? undefined : t('lead')} footer={footer}>
      {club?.switches.registration === 'closed' ? (
        <Notice>{errorText('registration-closed')}</Notice>
      ) : (
        <WaysIn invitation={invitation}>
          <Form action={t('action')} onSubmit={register}>
            <NewNameField />
            <NewPasswordField />
            {club?.email && <EmailField />}
            {club?.switches.registration === 'invite-only' && (
              <TextField
                name="invitation"
                label={t('invitation')}
                hint={t('invitationHint')}
                defaultValue={invitation}
                autoComplete="off"
              />
            )}
          </Form>
        </WaysIn>
      )}
    </Doorway>
  );
}
