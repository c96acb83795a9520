'use client';

import { ButtonLink, Loading, Notice, Page, Tabs, useMe } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { AccountTab } from './account-tab';
import { PreferencesTab } from './preferences-tab';
import { ProgressTab } from './progress-tab';
import { SignInsTab } from './sign-ins-tab';

export function SettingsPage(): ReactElement {
  const t = useTranslations('settings');
  const me = useMe();
  if (me === undefined) return <Loading className="m-auto" />;

  const wayIn = (href: string, label: string): ReactElement => (
    <ButtonLink href={`${href}?next=/settings`} size="sm">
      {label}
    </ButtonLink>
  );
  const tabs = [
    { id: 'preferences', label: t('tabs.preferences'), content: <PreferencesTab /> },
    { id: 'account', label: t('tabs.account'), content: <AccountTab /> },
    ...(me?.guest ? [] : [{ id: 'sign-ins', label: t('tabs.signIns'), content: <SignInsTab /> }]),
    { id: 'progress', label: t('tabs.progress'), content: <ProgressTab /> },
  ];
  return (
    <Page title={t('title')} width="medium">
      {me === null && <Notice action={wayIn('/sign-in', t('signIn'))}>{t('visitor')}</Notice>}
      {me?.guest && <Notice action={wayIn('/register', t('register'))}>{t('guest')}</Notice>}
      {me ? <Tabs label={t('title')} tabs={tabs} /> : <PreferencesTab />}
    </Page>
  );
}
