'use client';

import { Problem } from '@ludoteca/client';
import { type ManagedUser, ROLES } from '@ludoteca/protocol';
import { Choices, Field, Select, toast, useClient, useErrorText, useMe, useSetMe } from '@ludoteca/ui';
import {
  Ban,
  Coins,
  Download,
  KeyRound,
  LogOut,
  MessageCircle,
  MessageCircleOff,
  Pencil,
  Shield,
  ShieldOff,
  Trash2,
  Undo2,
} from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { downloadPersonalData } from '../account/download';
import { NewNameField } from '../account/fields';
import { type Read, TextField } from '../account/form';
import { Secret } from '../account/form-dialog';
import { IfChanged } from '../admin-club/if-changed';
import { ProtectionAction } from './protection-actions';
import { endOfSpan, SpanField } from './span-field';
import { Action, type ActionProps } from './user-action';

/** A refusal may show that a penalty has come or gone, which takes this dialog away. So a toast says why. */
function Penalty({ perform, ...props }: ActionProps<unknown>): ReactElement {
  const errorText = useErrorText();
  function explain(error: unknown): never {
    if (error instanceof Problem && ['longer-penalty', 'changed-meanwhile'].includes(error.code)) {
      toast(errorText(error), 'warning');
    }
    throw error;
  }
  return <Action {...props} perform={(call, read) => perform(call, read).catch(explain)} />;
}

export function ModeratorActions({ user }: { user: ManagedUser }): ReactElement {
  const { adminUsers: api } = useClient();
  const isSelf = useMe()?.id === user.id;
  const { name, mutedUntil, ban } = user;
  return (
    <>
      {!user.guest && (
        <Action
          user={user}
          kind="rename"
          icon={<Pencil />}
          perform={(call, read) => api.rename({ ...call, name: read('name'), expected: { name } })}
        >
          <IfChanged now={name} />
          <NewNameField defaultValue={user.name} autoComplete="off" />
        </Action>
      )}
      {mutedUntil ? (
        <Penalty
          key={mutedUntil}
          user={user}
          kind="unmute"
          icon={<MessageCircle />}
          perform={(call) => api.unmute({ ...call, expected: { mutedUntil } })}
        />
      ) : (
        <Penalty
          user={user}
          kind="mute"
          icon={<MessageCircleOff />}
          perform={(call, read) => api.mute({ ...call, until: endOfSpan(read) })}
        >
          <SpanField />
        </Penalty>
      )}
      <Action user={user} kind="signOut" icon={<LogOut />} perform={(call) => api.signOut(call)} />
      {ban && (
        <Penalty
          key={JSON.stringify(ban)}
          user={user}
          kind="unban"
          icon={<Undo2 />}
          perform={(call) => api.unban({ ...call, expected: { ban } })}
        />
      )}
      {!ban && !isSelf && (
        <Penalty
          user={user}
          kind="ban"
          danger
          icon={<Ban />}
          perform={(call, read) => api.ban({ ...call, until: read('hours') ? endOfSpan(read) : null })}
        >
          <SpanField orForGood />
        </Penalty>
      )}
    </>
  );
}

export function AdminActions({ user }: { user: ManagedUser }): ReactElement {
  const t = useTranslations('adminUsers');
  const { adminUsers: api } = useClient();
  const me = useMe();
  const setMe = useSetMe();
  const router = useRouter();

  async function changeRole(call: { id: string; reason: string }, read: Read): Promise<void> {
    const role = ROLES.find((each) => each === read('role')) ?? user.role;
    await api.changeRole({ ...call, role, expected: { role: user.role } });
    if (me?.id === user.id) setMe({ ...me, role });
  }
  return (
    <>
      {!user.guest && (
        <>
          <Action user={user} kind="role" icon={<Shield />} perform={changeRole}>
            <IfChanged now={t(`roles.${user.role}`)} />
            <Field label={t('role')}>
              <Select name="role" defaultValue={user.role}>
                <Choices values={ROLES} label={(role) => t(`roles.${role}`)} />
              </Select>
            </Field>
          </Action>
          <Action
            user={user}
            kind="resetLink"
            icon={<KeyRound />}
            perform={(call) => api.resetLink(call)}
            result={({ url }) => <Secret text={url} note={t('resetNote')} />}
          />
        </>
      )}
      <ProtectionAction user={user} />
      {user.twoFactor && (
        <Action user={user} kind="removeTwoFactor" icon={<ShieldOff />} perform={(call) => api.removeTwoFactor(call)} />
      )}
      <Action
        user={user}
        kind="points"
        icon={<Coins />}
        perform={(call, read) => api.adjustPoints({ ...call, amount: Number(read('amount')) })}
      >
        <TextField name="amount" label={t('amount')} type="number" min={-1_000_000} max={1_000_000} />
      </Action>
      <Action
        user={user}
        kind="export"
        icon={<Download />}
        perform={(call) => api.data(call).then(downloadPersonalData)}
      />
      <Action
        user={user}
        kind="delete"
        danger
        icon={<Trash2 />}
        refresh={undefined}
        perform={(call) => api.delete(call).then(() => router.replace('/admin/users'))}
      />
    </>
  );
}
