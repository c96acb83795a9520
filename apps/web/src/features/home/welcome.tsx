'use client';

import { Button, ButtonLink, useAction, useClub, useEnsureUser, useMe } from '@ludoteca/ui';
import { Armchair, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useBrand } from '../../shell/brand';

const onFelt = 'border border-cream/35';

/** The way in for a stranger, and a greeting for everyone else. */
export function Welcome(): ReactElement {
  const t = useTranslations('home');
  const me = useMe();
  const { welcome } = useBrand();
  const switches = useClub().data?.switches;
  const enter = useAction(useEnsureUser(), {
    onSuccess: () => document.getElementById('games')?.scrollIntoView({ behavior: 'smooth' }),
  });
  return (
    <>
      <p className="wrap-anywhere mt-3 min-h-14 max-w-lg text-cream/85 text-lg">
        {welcome && <span className="block whitespace-pre-line">{welcome}</span>}
        {me ? t('greeting', { name: me.name }) : !welcome && t('lead')}
      </p>
      <div className="mt-3 flex min-h-13 flex-wrap gap-3 max-sm:*:grow">
        {me === null && switches?.guests !== false && (
          <Button variant="lamp" size="lg" icon={<Play />} loading={enter.isPending} onClick={() => enter.mutate()}>
            {t('playAsGuest')}
          </Button>
        )}
        {me && (
          <ButtonLink href="/lobby" variant="lamp" size="lg" icon={<Armchair />}>
            {t('lobby')}
          </ButtonLink>
        )}
        {(me === null || me?.guest) && switches?.registration !== 'closed' && (
          <ButtonLink href="/register" variant="ghost" size="lg" className={onFelt}>
            {t('register')}
          </ButtonLink>
        )}
      </div>
    </>
  );
}
