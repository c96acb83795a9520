'use client';

import { ButtonLink, Loaded, Loading, Notice, useClient, useClub } from '@ludoteca/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { Doorway } from './doorway';
import { NameField, NewPasswordField } from './fields';
import { Form, type Read } from './form';
import { useFragment } from './location';

export function ResetPage(): ReactElement {
  const t = useTranslations('account.reset');
  const token = useFragment();
  return (
    <Doorway title={t('title')}>
      {token === undefined && <Loading />}
      {token === '' && <AskForLink />}
      {token && <ChoosePassword key={token} token={token} />}
    </Doorway>
  );
}

function AskForLink(): ReactElement {
  const t = useTranslations('account.reset');
  const client = useClient();
  const club = useClub();
  const [sent, setSent] = useState(false);
  const ask = (read: Read): Promise<void> =>
    client.auth.requestReset({ nameOrEmail: read('name') }).then(() => setSent(true));
  if (sent) return <Notice tone="success">{t('sent')}</Notice>;
  return (
    <Loaded query={club}>
      {({ email }) =>
        email ? (
          <Form action={t('send')} onSubmit={ask}>
            <NameField label={t('nameOrEmail')} hint={t('noAddress')} />
          </Form>
        ) : (
          <Notice>{t('noEmail')}</Notice>
        )
      }
    </Loaded>
  );
}

function ChoosePassword({ token }: { token: string }): ReactElement {
  const t = useTranslations('account');
  const client = useClient();
  const queries = useQueryClient();
  const [name, setName] = useState<string>();

  async function choose(read: Read): Promise<void> {
    setName((await client.auth.reset({ token, password: read('newPassword') })).name);
    // This browser's own sign-in may be among those that have just ended.
    await queries.invalidateQueries();
  }
  return name ? (
    <>
      <Notice tone="success">{t('reset.done', { name })}</Notice>
      <ButtonLink href="/sign-in" className="w-full">
        {t('signIn.title')}
      </ButtonLink>
    </>
  ) : (
    <Form action={t('reset.choose')} onSubmit={choose}>
      <NewPasswordField label={t('fields.newPassword')} />
    </Form>
  );
}
