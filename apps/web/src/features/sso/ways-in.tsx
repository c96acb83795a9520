'use client';

import { Button, useClub } from '@ludoteca/ui';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useState } from 'react';
import { SsoButton } from './sso-button';

interface Props {
  invitation?: string;
  /** Where passwords are off, the form is still offered, for those from whom one is taken. */
  forCards?: boolean;
  /** The form that takes a password. */
  children: ReactNode;
}

export function WaysIn({ invitation, forCards, children }: Props): ReactElement {
  const t = useTranslations('sso');
  const provider = useClub().data?.sso;
  const next = useSearchParams().get('next') ?? undefined;
  const [hasAsked, setAsked] = useState(false);
  const showsForm = provider?.passwords !== false || hasAsked;
  return (
    <>
      <SsoButton start={() => ({ next, invitation })} />
      {provider && showsForm && (
        <p className="flex items-center gap-3 text-muted text-sm before:h-px before:flex-1 before:bg-line after:h-px after:flex-1 after:bg-line">
          {t('or')}
        </p>
      )}
      {showsForm && children}
      {!showsForm && forCards && (
        <Button variant="ghost" className="w-full" onClick={() => setAsked(true)}>
          {t('haveCard')}
        </Button>
      )}
    </>
  );
}
