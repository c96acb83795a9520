'use client';

import type { Account } from '@ludoteca/protocol';
import { Button, Loaded, Notice, Section, useAction, useClient, useSetMe } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { downloadPersonalData } from '../account/download';
import { EmailField, NewNameField, NewPasswordField } from '../account/fields';
import type { Read } from '../account/form';
import { FormDialog } from '../account/form-dialog';
import { LinkRow } from '../sso/link-row';
import { IDENTITIES, Proof, useIdentities } from '../sso/proof';
import { HolidaySection } from './holiday-section';
import { Row, Rows } from './row';
import { TwoFactorRow } from './two-factor-row';

const ACCOUNT = ['account'];

export function AccountTab(): ReactElement {
  const client = useClient();
  const query = useQuery({ queryKey: ACCOUNT, queryFn: () => client.me.account() });
  return (
    <Loaded query={query}>
      {(account) => (
        <div className="space-y-6">
          {account.pupil ? (
            <PupilDetails name={account.name} {...account.pupil} />
          ) : (
            !account.guest && <Details account={account} />
          )}
          <HolidaySection />
          <Privacy account={account} />
        </div>
      )}
    </Loaded>
  );
}

function Details({ account }: { account: Account }): ReactElement {
  const t = useTranslations();
  const { me } = useClient();
  const setMe = useSetMe();
  const saving = { action: t('common.save'), done: t('settings.saved'), refresh: ACCOUNT };
  return (
    <Rows>
      <Row title={t('account.fields.name')} text={account.name}>
        <FormDialog
          {...saving}
          label={t('settings.rename')}
          onSubmit={(read) => me.rename({ name: read('name') }).then(setMe)}
        >
          <NewNameField defaultValue={account.name} />
        </FormDialog>
      </Row>
      <PasswordRow />
      <LinkRow />
      <Row title={t('account.fields.email')} text={account.email ?? t('settings.noEmail')}>
        <FormDialog
          {...saving}
          label={t('settings.changeEmail')}
          onSubmit={(read) => me.changeEmail({ password: read('password'), email: read('email') })}
        >
          <EmailField defaultValue={account.email ?? ''} />
          <Proof />
        </FormDialog>
      </Row>
      {(account.role !== 'player' || account.twoFactor) && <TwoFactorRow isOn={account.twoFactor} refresh={ACCOUNT} />}
      <Row title={t('settings.bot.title')} text={account.bot ? t('settings.bot.on') : t('settings.bot.text')}>
        {!account.bot && (
          <FormDialog
            danger
            label={t('settings.bot.action')}
            description={t('settings.bot.warning')}
            onSubmit={(read) => me.becomeBot({ password: read('password') }).then(setMe)}
          >
            <Proof />
          </FormDialog>
        )}
      </Row>
    </Rows>
  );
}

function PupilDetails({
  name,
  realName,
  signInName,
}: Record<'name' | 'realName' | 'signInName', string>): ReactElement {
  const t = useTranslations('settings.pupil');
  return (
    <>
      <Notice>{t('notice')}</Notice>
      <Rows>
        <Row title={t('name')} text={name} />
        <Row title={t('realName')} text={realName} />
        {signInName !== name && <Row title={t('signInName')} text={signInName} />}
        <PasswordRow />
        <LinkRow />
      </Rows>
    </>
  );
}

function PasswordRow(): ReactElement | null {
  const t = useTranslations();
  const { me } = useClient();
  const password = useIdentities()?.password;
  if (password === 'off') return null;
  return (
    <Row
      title={t('account.fields.password')}
      text={password === 'none' ? t('sso.noPassword') : t('settings.passwordText')}
    >
      <FormDialog
        action={t('common.save')}
        done={t('settings.saved')}
        refresh={IDENTITIES}
        label={password === 'none' ? t('sso.setPassword') : t('settings.changePassword')}
        onSubmit={(read) => me.changePassword({ password: read('password'), newPassword: read('newPassword') })}
      >
        <Proof label={t('account.fields.currentPassword')} />
        <NewPasswordField label={t('account.fields.newPassword')} />
      </FormDialog>
    </Row>
  );
}

function Privacy({ account }: { account: Account }): ReactElement {
  const t = useTranslations('settings.privacy');
  const { me } = useClient();
  const setMe = useSetMe();
  const router = useRouter();
  const fetchData = useAction(() => me.data(), { onSuccess: downloadPersonalData });

  async function leave(read: Read): Promise<void> {
    await me.delete({ password: read('password') });
    setMe(null);
    router.replace('/');
  }
  return (
    <Section title={t('title')}>
      <Rows>
        <Row title={t('copy')} text={t('copyText')}>
          <Button
            variant="secondary"
            size="sm"
            icon={<Download />}
            loading={fetchData.isPending}
            onClick={() => fetchData.mutate()}
          >
            {t('download')}
          </Button>
        </Row>
        {!account.pupil && (
          <Row title={t('leave')} text={t('leaveText')}>
            <FormDialog
              danger
              icon={<Trash2 />}
              label={t('delete')}
              description={t('warning')}
              done={t('deleted')}
              onSubmit={leave}
            >
              {!account.guest && <Proof />}
            </FormDialog>
          </Row>
        )}
      </Rows>
    </Section>
  );
}
