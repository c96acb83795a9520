'use client';

import { MAX_TOKEN_LABEL_LENGTH, type SignIn } from '@ludoteca/protocol';
import { Button, confirm, Loaded, Section, useAction, useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { TextField } from '../account/form';
import { FormDialog, Secret } from '../account/form-dialog';
import { SignInTable } from '../account/tables';
import { Proof } from '../sso/proof';

const refresh = ['sign-ins'];

export function SignInsTab(): ReactElement {
  const t = useTranslations('settings.signIns');
  const { signIns } = useClient();
  const query = useQuery({ queryKey: refresh, queryFn: async () => (await signIns.list()).signIns });
  const end = useAction((id: string) => signIns.end({ id }), { refresh });
  const endOthers = useAction(() => signIns.endOthers(), { refresh });

  async function revoke({ id, label }: SignIn): Promise<void> {
    if (await confirm({ title: t('revokeTitle', { label }), body: t('revokeText'), action: t('revoke'), danger: true }))
      end.mutate(id);
  }
  const endButton = (row: SignIn): ReactNode =>
    !row.current && (
      <Button variant="secondary" size="sm" onClick={() => (row.kind === 'token' ? revoke(row) : end.mutate(row.id))}>
        {row.kind === 'token' ? t('revoke') : t('end')}
      </Button>
    );
  const endOthersButton = (
    <Button variant="secondary" size="sm" loading={endOthers.isPending} onClick={() => endOthers.mutate()}>
      {t('endOthers')}
    </Button>
  );
  const newToken = (
    <FormDialog
      label={t('newToken')}
      icon={<Plus />}
      action={t('create')}
      refresh={refresh}
      onSubmit={(read) => signIns.createToken({ label: read('label'), password: read('password') })}
      result={({ token }) => <Secret text={token} note={t('tokenNote')} />}
    >
      <TextField name="label" label={t('label')} maxLength={MAX_TOKEN_LABEL_LENGTH} autoComplete="off" />
      <Proof back="/settings#sign-ins" />
    </FormDialog>
  );
  return (
    <Loaded query={query}>
      {(all) => {
        const devices = all.filter(({ kind }) => kind === 'device');
        return (
          <div className="space-y-6">
            <Section title={t('devices')} actions={devices.length > 1 && endOthersButton}>
              <SignInTable label={t('devices')} rows={devices} action={endButton} />
            </Section>
            <Section title={t('tokens')} lead={t('tokensLead')} actions={newToken}>
              <SignInTable label={t('tokens')} rows={all.filter(({ kind }) => kind === 'token')} action={endButton} />
            </Section>
          </div>
        );
      }}
    </Loaded>
  );
}
