'use client';

import { ButtonLink, Loading, Notice, useClient } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { Doorway } from '../account/doorway';
import { Form } from '../account/form';
import { useFragment } from '../account/location';

interface LinkPageProps {
  texts: 'confirm' | 'stop';
  act(token: string): Promise<unknown>;
}

/** It waits for a press, because mail filters open every link, and some run its scripts. */
function LinkPage({ texts, act }: LinkPageProps): ReactElement {
  const t = useTranslations('notices');
  const token = useFragment();
  const [usedToken, setUsedToken] = useState<string>();
  return (
    <Doorway title={t(`${texts}.title`)}>
      {token === undefined && <Loading />}
      {token === '' && <Notice>{t('wholeLink')}</Notice>}
      {token && token !== usedToken && (
        <Form key={token} action={t(`${texts}.action`)} onSubmit={() => act(token).then(() => setUsedToken(token))}>
          <p>{t(`${texts}.text`)}</p>
        </Form>
      )}
      {token && token === usedToken && (
        <>
          <Notice tone="success">{t(`${texts}.done`)}</Notice>
          <ButtonLink href="/settings#notices" variant="secondary" className="w-full">
            {t('toSettings')}
          </ButtonLink>
        </>
      )}
    </Doorway>
  );
}

export function ConfirmEmailPage(): ReactElement {
  const { notices } = useClient();
  return <LinkPage texts="confirm" act={(token) => notices.confirmEmail({ token })} />;
}

export function StopEmailPage(): ReactElement {
  const { notices } = useClient();
  return <LinkPage texts="stop" act={(token) => notices.unsubscribe({ token })} />;
}
