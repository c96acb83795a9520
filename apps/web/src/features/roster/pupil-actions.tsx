'use client';

import { type GroupMember, MAX_REAL_NAME_LENGTH } from '@ludoteca/protocol';
import { useClient } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { TextField } from '../account/form';
import { FormDialog } from '../account/form-dialog';
import { GROUPS } from '../groups/queries';

export function PupilActions({ id, pupil }: { id: string; pupil: GroupMember }): ReactElement {
  const t = useTranslations('roster.pupil');
  const { groups, rosters } = useClient();
  const { userId } = pupil;
  const name = pupil.realName ?? pupil.name;
  return (
    <div className="flex flex-wrap justify-end gap-2">
      <FormDialog
        label={t('newPassword')}
        title={t('newPasswordFor', { name })}
        description={t('newPasswordBody')}
        onSubmit={() => groups.newPassword({ id, userId })}
        result={({ password }) => (
          <div className="space-y-2 text-center">
            <p>{t('readAloud', { name: pupil.signInName ?? pupil.name })}</p>
            <code className="block select-all rounded-xl bg-sunken p-4 text-3xl">{password}</code>
          </div>
        )}
      />
      <FormDialog
        label={t('rename')}
        action={t('save')}
        refresh={GROUPS}
        onSubmit={(read) => groups.changePupil({ id, userId, realName: read('realName') })}
      >
        <TextField
          name="realName"
          label={t('realName')}
          defaultValue={name}
          maxLength={MAX_REAL_NAME_LENGTH}
          required
        />
      </FormDialog>
      <FormDialog
        danger
        label={t('delete')}
        title={t('deleteTitle', { name })}
        description={t('deleteBody')}
        refresh={GROUPS}
        onSubmit={(read) => rosters.deletePupil({ id, userId, reason: read('reason') })}
      >
        <TextField name="reason" label={t('reason')} required />
      </FormDialog>
    </div>
  );
}
