'use client';

import type { Api, ReplyOf } from '@ludoteca/protocol';
import { Notice, useClient, useClub } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { PasswordField } from '../account/fields';
import { SsoButton } from './sso-button';

export const IDENTITIES = ['identities'];

/** Undefined in a club without a provider, where everyone has just a password. */
export function useIdentities(): ReplyOf<Api['sso']['identities']> | undefined {
  const { sso } = useClient();
  return useQuery({
    queryKey: IDENTITIES,
    queryFn: () => sso.identities(),
    enabled: Boolean(useClub().data?.sso),
    // A confirmation runs out.
    refetchInterval: ({ state }) => (state.data?.confirmed ? 5000 : false),
  }).data;
}

/** Goes in the form of a sensitive edit, and asks for a fresh sign-in in the way that this account has. */
export function Proof({ label, back = '/settings#account' }: { label?: string; back?: string }): ReactElement {
  const t = useTranslations('sso');
  const identities = useIdentities();
  if (identities?.confirmed) return <Notice tone="success">{t('isConfirmed')}</Notice>;
  const hasPassword = !identities?.provider || identities.password === 'set';
  return (
    <>
      {hasPassword && <PasswordField {...(label && { label })} />}
      {identities?.provider && (
        <div className="space-y-2 rounded-xl bg-sunken p-3">
          <p className="text-sm">{hasPassword ? t('orConfirm') : t('confirmFirst')}</p>
          <SsoButton start={() => ({ intent: 'confirm', next: back })} />
        </div>
      )}
    </>
  );
}
