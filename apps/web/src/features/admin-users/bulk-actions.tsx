'use client';

import type { Client } from '@ludoteca/client';
import type { ManagedUser } from '@ludoteca/protocol';
import { Button, Choices, Field, Notice, Select, useClient, useErrorText, useMe } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { type Read, TextField } from '../account/form';
import { FormDialog } from '../account/form-dialog';
import { endOfSpan, SpanField } from './span-field';

type Deed = (client: Client, call: { id: string; reason: string }, read: Read) => Promise<unknown>;

/** Each is the route for one user, so each user is checked and audited as if done by hand. */
const DEEDS = {
  signOut: ({ adminUsers }, call) => adminUsers.signOut(call),
  mute: ({ adminUsers }, call, read) => adminUsers.mute({ ...call, until: endOfSpan(read) }),
  unmute: ({ adminUsers }, call) => adminUsers.unmute(call),
  ban: ({ adminUsers }, call, read) => adminUsers.ban({ ...call, until: read('hours') ? endOfSpan(read) : null }),
  unban: ({ adminUsers }, call) => adminUsers.unban(call),
  join: ({ groups }, { id, reason }, read) =>
    groups.setMember({ id: read('group'), userId: id, role: 'member', reason }),
  protect: ({ adminUsers }, call) => adminUsers.protect(call),
  release: ({ adminUsers }, call) => adminUsers.release(call),
  delete: ({ adminUsers }, call) => adminUsers.delete(call),
} satisfies Record<string, Deed>;
type Kind = keyof typeof DEEDS;

const FOR_ADMINS: readonly Kind[] = ['join', 'protect', 'release', 'delete'];

interface BulkActionsProps {
  users: readonly ManagedUser[];
  /** Called with those who stay chosen. */
  onChange(users: ManagedUser[]): void;
}

export function BulkActions({ users, onChange }: BulkActionsProps): ReactElement {
  const t = useTranslations('adminUsers.bulk');
  const client = useClient();
  const errorText = useErrorText();
  const isAdmin = useMe()?.role === 'admin';
  const [kind, setKind] = useState<Kind>('signOut');
  const kinds = (Object.keys(DEEDS) as Kind[]).filter((one) => isAdmin || !FOR_ADMINS.includes(one));

  async function perform(read: Read): Promise<{ done: number; failures: { user: ManagedUser; error: unknown }[] }> {
    const failures: { user: ManagedUser; error: unknown }[] = [];
    for (const user of users) {
      const deed: Deed = DEEDS[kind];
      await deed(client, { id: user.id, reason: read('reason') }, read).catch((error) =>
        failures.push({ user, error }),
      );
    }
    return { done: users.length - failures.length, failures };
  }
  return (
    <div className="sticky bottom-3 flex flex-wrap items-end gap-3 rounded-card border bg-surface p-3 shadow-lifted">
      <Field label={t('chosen', { count: users.length })} className="basis-56 max-sm:grow">
        <Select value={kind} onChange={({ target }) => setKind(target.value as Kind)}>
          <Choices values={kinds} label={(one) => t(`kinds.${one}`)} />
        </Select>
      </Field>
      <FormDialog
        prominent
        label={t('apply')}
        title={t('question', { deed: t(`kinds.${kind}`), count: users.length })}
        description={users.map(({ name, pupil }) => pupil?.realName ?? name).join(', ')}
        action={t(`kinds.${kind}`)}
        refresh={['admin', 'users']}
        onSubmit={perform}
        result={({ done, failures }, close) => (
          <div className="space-y-3">
            <Notice tone={failures.length > 0 ? 'warning' : 'success'}>
              {t('done', { done, failed: failures.length })}
            </Notice>
            {failures.map(({ user, error }) => (
              <p key={user.id}>
                <bdi className="font-bold">{user.name}</bdi>: {errorText(error)}
              </p>
            ))}
            <Button
              onClick={() => {
                close();
                onChange(failures.map(({ user }) => user));
              }}
            >
              {t('finish')}
            </Button>
          </div>
        )}
      >
        {(kind === 'mute' || kind === 'ban') && <SpanField orForGood={kind === 'ban'} />}
        {kind === 'join' && <GroupField />}
        {kind === 'delete' && <Notice tone="danger">{t('forGood')}</Notice>}
        <TextField name="reason" label={t('reason')} required />
      </FormDialog>
      <Button variant="secondary" onClick={() => onChange([])}>
        {t('clear')}
      </Button>
    </div>
  );
}

function GroupField(): ReactElement {
  const t = useTranslations('adminUsers.bulk');
  const { adminGroups } = useClient();
  const [search, setSearch] = useState('');
  const { data } = useQuery({
    queryKey: ['groups', 'choices', search],
    queryFn: () => adminGroups.list({ search, limit: 100 }),
  });
  return (
    <>
      <TextField name="search" label={t('findGroup')} onChange={({ target }) => setSearch(target.value)} />
      <Field label={t('group')}>
        <Select name="group" required>
          {data?.groups.map(({ id, name, archivedAt }) => (
            <option key={id} value={id} disabled={archivedAt !== null}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
    </>
  );
}
