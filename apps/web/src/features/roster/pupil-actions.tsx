'use client';

import { type GroupMember, MAX_REAL_NAME_LENGTH } from '@ludoteca/protocol';
import { Field, IconButton, Select, useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Ellipsis } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { TextField } from '../account/form';
import { FormDialog } from '../account/form-dialog';
import { GROUPS } from '../groups/queries';

export function PupilActions({ id, pupil }: { id: string; pupil: GroupMember }): ReactElement {
  const t = useTranslations('roster.pupil');
  const { groups, rosters } = useClient();
  const { userId } = pupil;
  const name = pupil.realName ?? pupil.name;
  // A phone stacks the buttons, which would leave three pupils to a screen.
  const [isUnfolded, setUnfolded] = useState(false);
  const actions = useTranslations('roster')('actions');
  return (
    <div className={clsx('flex flex-wrap justify-end gap-2', !isUnfolded && 'max-sm:*:not-first:hidden')}>
      <IconButton
        size="sm"
        label={actions}
        icon={<Ellipsis />}
        aria-expanded={isUnfolded}
        className="sm:hidden"
        onClick={() => setUnfolded(!isUnfolded)}
      />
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
      <MovePupil from={id} userId={userId} name={name} />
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

function MovePupil({ from, userId, name }: { from: string; userId: string; name: string }): ReactElement | null {
  const t = useTranslations('roster.pupil');
  const { groups } = useClient();
  const own = useQuery({ queryKey: [...GROUPS, 'own'], queryFn: () => groups.own() }).data?.groups ?? [];
  const classes = own.filter(
    ({ id, kind, role, archivedAt }) => id !== from && kind === 'class' && role === 'leader' && !archivedAt,
  );
  if (classes.length === 0) return null;

  // In this order, since a leader may add only a pupil whom she teaches. Both steps can be repeated.
  async function move(to: string): Promise<void> {
    await groups.setMember({ id: to, userId, role: 'member' });
    await groups.removeMember({ id: from, userId });
  }
  return (
    <FormDialog
      label={t('move')}
      title={t('moveTitle', { name })}
      description={t('moveBody')}
      done={t('moved', { name })}
      refresh={GROUPS}
      onSubmit={(read) => move(read('to'))}
    >
      <Field label={t('moveTo')}>
        <Select name="to">
          {classes.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
    </FormDialog>
  );
}
