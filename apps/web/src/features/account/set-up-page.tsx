'use client';

import { Notice, useClient } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Doorway } from './doorway';
import { NewNameField, NewPasswordField } from './fields';
import { Form, type Read } from './form';
import { useArrival, useFragment } from './location';

export function SetUpPage(): ReactElement {
  const t = useTranslations('account.setUp');
  const client = useClient();
  const token = useFragment();
  const arrive = useArrival('/admin/brand/first-run');

  const setUp = (read: Read): Promise<void> =>
    client.auth.setUp({ token: token ?? '', name: read('name'), password: read('newPassword') }).then(arrive);
  return (
    <Doorway title={t('title')} lead={t('lead')} footer={t('existing')}>
      {token === '' ? (
        <Notice tone="warning">{t('noToken')}</Notice>
      ) : (
        <Form action={t('action')} onSubmit={setUp}>
          <NewNameField />
          <NewPasswordField />
        </Form>
      )}
    </Doorway>
  );
}
