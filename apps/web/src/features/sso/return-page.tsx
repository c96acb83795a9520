'use client';

import type { SsoOutcome } from '@ludoteca/protocol';
import { ButtonLink, Loading, Notice, toast, useClient, useErrorText, useMe } from '@ludoteca/ui';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { Doorway } from '../account/doorway';
import { CodeField } from '../account/fields';
import { Form } from '../account/form';
import { Newcomer } from './newcomer';

/** The provider's answer works once, and this page is mounted afresh when the user changes. */
let handedIn: Promise<SsoOutcome> | undefined;

/** Where the provider sends the browser back. */
export function ReturnPage(): ReactElement {
  const t = useTranslations();
  const errorText = useErrorText();
  const { sso } = useClient();
  const me = useMe();
  const router = useRouter();
  const [{ outcome, error }, setAnswer] = useState<{ outcome?: SsoOutcome; error?: unknown }>({});

  const isReady = me !== undefined;
  useEffect(() => {
    if (!isReady) return;
    handedIn ??= sso.return({ query: location.search.slice(1) });
    handedIn.then(
      (outcome) => setAnswer({ outcome }),
      (error: unknown) => setAnswer({ error }),
    );
  }, [isReady, sso]);

  function arrive(): void {
    // A new page, which holds nothing of whoever was here before.
    location.replace(outcome?.next ?? '/');
  }
  const follow = useEffectEvent((done: SsoOutcome) => {
    if (done.step === 'signed-in') arrive();
    if (done.step !== 'linked' && done.step !== 'confirmed') return;
    toast(t(`sso.${done.step}`), 'success');
    router.replace(done.next);
  });
  useEffect(() => outcome && follow(outcome), [outcome]);

  if (outcome?.step === 'newcomer') return <Newcomer {...outcome} arrive={arrive} />;
  const isMember = me?.guest === false;
  return (
    <Doorway title={t('account.signIn.title')}>
      {outcome?.step === 'needs-code' ? (
        <Form
          action={t('account.signIn.title')}
          onSubmit={(read) => sso.sendCode({ ticket: outcome.ticket, code: read('code') }).then(arrive)}
        >
          <CodeField autoFocus />
        </Form>
      ) : error ? (
        <>
          <Notice tone="danger">{errorText(error)}</Notice>
          <ButtonLink href={isMember ? '/settings#account' : '/sign-in'} className="w-full">
            {isMember ? t('shell.settings') : t('sso.again')}
          </ButtonLink>
        </>
      ) : (
        <Loading />
      )}
    </Doorway>
  );
}
