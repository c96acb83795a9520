'use client';

import type { ManagedUser } from '@ludoteca/protocol';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { type Read, TextField } from '../account/form';
import { FormDialog, type FormDialogProps } from '../account/form-dialog';

export interface ActionProps<Reply> extends Omit<FormDialogProps<Reply>, 'label' | 'onSubmit'> {
  user: ManagedUser;
  /** Names its messages, under `adminUsers.actions`. */
  kind: string;
  perform: (call: { id: string; reason: string }, read: Read) => Promise<Reply>;
}

/** Every action asks first, and asks why. */
export function Action<Reply>({ user, kind, perform, children, ...dialog }: ActionProps<Reply>): ReactElement {
  const t = useTranslations();
  const label = t(`adminUsers.actions.${kind}.label`);
  return (
    <FormDialog
      label={label}
      title={t('adminUsers.actionTitle', { action: label, name: user.name })}
      description={t(`adminUsers.actions.${kind}.text`)}
      done={t('adminUsers.done')}
      refresh={['admin']}
      onSubmit={(read) => perform({ id: user.id, reason: read('reason') }, read)}
      {...dialog}
    >
      {children}
      <TextField name="reason" label={t('common.reason')} maxLength={500} pattern=".*\S.*" autoComplete="off" />
    </FormDialog>
  );
}
