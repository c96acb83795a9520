'use client';

import type { ManagedUser } from '@ludoteca/protocol';
import { Field, Select, useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { GraduationCap, UserRoundCheck } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Action } from './user-action';

/** Makes a member a pupil, or a pupil an ordinary member. */
export function ProtectionAction({ user }: { user: ManagedUser }): ReactElement | null {
  const { adminUsers } = useClient();
  if (user.pupil) return <Release user={user} />;
  if (user.guest || user.role !== 'player') return null;
  return <Action user={user} kind="protect" icon={<GraduationCap />} perform={(call) => adminUsers.protect(call)} />;
}

function Release({ user }: { user: ManagedUser }): ReactElement {
  const t = useTranslations('adminUsers.actions.release');
  const { adminUsers, adminGroups } = useClient();
  const { data } = useQuery({
    queryKey: ['admin', 'classes', user.id],
    queryFn: () => adminGroups.list({ kind: 'class', userId: user.id }),
  });
  return (
    <Action
      user={user}
      kind="release"
      icon={<UserRoundCheck />}
      perform={(call, read) =>
        read('class') ? adminGroups.release({ ...call, id: read('class') }) : adminUsers.release(call)
      }
    >
      <Field label={t('who')}>
        <Select name="class" defaultValue="">
          <option value="">{t('one')}</option>
          {data?.groups.map(({ id, name }) => (
            <option key={id} value={id}>
              {t('all', { name })}
            </option>
          ))}
        </Select>
      </Field>
    </Action>
  );
}
