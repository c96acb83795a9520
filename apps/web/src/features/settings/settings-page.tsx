'use client';

import { ButtonLink, Loading, Notice, Page, Tabs, useCanRegister, useMe } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { useFragment } from '../account/location';
import { NoticesTab } from '../notices/notices-tab';
import { AccountTab } from './account-tab';
import { PreferencesTab } from './preferences-tab';
import { ProgressTab } from './progress-tab';
import { SignInsTab } from './sign-ins-tab';

export function SettingsPage(): ReactElement {
  const t = useTranslations('settings');
  const me = useMe();
  const canRegister = useCanRegister();
  const linked = useFragment();
  const [chosen, choose] = useState<string>();
  if (me === undefined) return <Loading className="m-auto" />;

  const wayIn = (href: string, label: string): ReactElement => (
    <ButtonLink href={`${href}?next=/settings`} size="sm">
      {label}
    </ButtonLink>
  );
  const tabs = [
    { id: 'preferences', label: t('tabs.preferences'), content: <PreferencesTab /> },
    { id: 'notices', label: t('tabs.notices'), content: <NoticesTab /> },
    { id: 'account', label: t('tabs.account'), content: <AccountTab /> },
    ...(me?.guest ? [] : [{ id: 'sign-ins', label: t('tabs.signIns'), content: <SignInsTab /> }]),
    { id: 'progress', label: t('tabs.progress'), content: <ProgressTab /> },
  ];
  const shown = tabs.find(({ id }) => id === (chosen ?? linked))?.id ?? 'preferences';
  return (
    <Page title={t('title')} width="medium">
      {me === null && <Notice action={wayIn('/sign-in', t('signIn'))}>{t('visitor')}</Notice>}
      {me?.guest && canRegister && <Notice action={wayIn('/register', t('register'))}>{t('guest')}</Notice>}
      {me ? <Tabs label={t('title')} tabs={tabs} value={shown} onChange={choose} /> : <PreferencesTab />}
    </Page>
  );
}
