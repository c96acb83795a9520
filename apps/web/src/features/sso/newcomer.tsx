'use client';

import type { SsoOutcome } from '@ludoteca/protocol';
import { Button, Notice, useClient, useErrorText, useMe } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { Doorway } from '../account/doorway';
import { NewNameField } from '../account/fields';
import { Form, type Read, TextField } from '../account/form';
import { PasswordForm } from '../account/password-form';

type Props = Extract<SsoOutcome, { step: 'newcomer' }> & { arrive: () => void };

/** For someone whom the provider knows and the club does not: a new account, or the one that they have. */
export function Newcomer({ ticket, door, pupil, arrive }: Props): ReactElement {
  const t = useTranslations();
  const errorText = useErrorText();
  const { sso } = useClient();
  const me = useMe();
  const [hasAccount, setHasAccount] = useState(false);

  const join = (read: Read): Promise<void> =>
    sso.join({ ticket, name: read('name'), invitation: read('invitation') }).then(arrive);
  const joining =
    door === 'closed' ? (
      <Notice>{errorText('registration-closed')}</Notice>
    ) : (
      <Form action={t('sso.join')} onSubmit={join}>
        {pupil ? <p>{t('sso.pupil')}</p> : <NewNameField autoComplete="off" />}
        {door === 'invite-only' && (
          <TextField name="invitation" label={t('account.register.invitation')} autoComplete="off" />
        )}
      </Form>
    );
  const newLead = me?.guest ? t('account.register.guestLead') : undefined;
  return (
    <Doorway title={t('sso.newcomer')} lead={hasAccount ? t('sso.claimLead') : newLead}>
      {hasAccount ? (
        <PasswordForm action={t('sso.claim')} signIn={(login) => sso.claim({ ticket, ...login }).then(arrive)} />
      ) : (
        joining
      )}
      <Button variant="secondary" className="w-full" onClick={() => setHasAccount(!hasAccount)}>
        {hasAccount ? t('sso.haveNone') : t('sso.haveOne')}
      </Button>
    </Doorway>
  );
}
