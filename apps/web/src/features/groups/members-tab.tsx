'use client';

import type { GroupMember, GroupRole } from '@ludoteca/protocol';
import {
  Badge,
  Button,
  confirm,
  Empty,
  IconButton,
  Loaded,
  Menu,
  Table,
  useAction,
  useClient,
  useMe,
} from '@ludoteca/ui';
import { Ellipsis, UsersRound } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { actionColumn } from '../account/tables';
import { MemberName } from './member-name';
import { PersonPicker } from './person-picker';
import { GROUPS, type GroupProps, runs, useMembers } from './queries';
import { Recruiting } from './team-joining';

export function MembersTab({ group }: GroupProps): ReactElement {
  const t = useTranslations('groups');
  const me = useMe();
  const members = useMembers(group.id);
  const controls = actionColumn<GroupMember>(t('actions'), (member) => <Controls group={group} member={member} />);
  return (
    <div className="flex max-w-3xl flex-col gap-4 [&>button]:self-start">
      {me?.role === 'admin' && !group.archivedAt && <AddSomeone group={group} />}
      {group.kind === 'team' && runs(me, group) && <Recruiting group={group} />}
      <Loaded query={members}>
        {(rows) => (
          <Table
            label={t('tabs.members')}
            rows={rows}
            rowKey={({ userId }) => userId}
            highlight={({ userId }) => userId === me?.id}
            empty={<Empty icon={<UsersRound />} title={t('members.none')} />}
            columns={[
              { header: t('name'), cell: (member) => <MemberName {...member} /> },
              { header: t('members.role'), cell: (member) => <Role {...member} /> },
              ...(runs(me, group) ? [controls] : []),
            ]}
          />
        )}
      </Loaded>
    </div>
  );
}

function Role({ role, pupil }: GroupMember): ReactElement {
  const t = useTranslations('groups.roles');
  return <Badge tone={role === 'leader' ? 'accent' : 'neutral'}>{t(pupil ? 'pupil' : role)}</Badge>;
}

function AddSomeone({ group: { id } }: GroupProps): ReactElement {
  const t = useTranslations('groups.members');
  const client = useClient();
  const add = useAction((member: { userId: string; role: GroupRole }) => client.groups.setMember({ id, ...member }), {
    refresh: GROUPS,
  });
  return (
    <PersonPicker
      label={t('add')}
      description={t('addHint')}
      actions={(userId, close) =>
        (['leader', 'member'] as const).map((role) => (
          <Button
            key={role}
            size="sm"
            variant="secondary"
            disabled={add.isPending}
            onClick={() => add.mutate({ userId, role }, { onSuccess: close })}
          >
            {t(`addAs.${role}`)}
          </Button>
        ))
      }
    />
  );
}

function Controls({ group, member }: GroupProps & { member: GroupMember }): ReactElement {
  const t = useTranslations('groups.members');
  const client = useClient();
  const name = member.realName ?? member.name;
  const who = { id: group.id, userId: member.userId };
  const role = member.role === 'leader' ? 'member' : 'leader';
  const setRole = useAction(
    async () => {
      const question = { title: t(`make.${role}.title`, { name }), body: t(`make.${role}.body`, { kind: group.kind }) };
      if (await confirm({ ...question, action: t(`make.${role}.action`) }))
        await client.groups.setMember({ ...who, role });
    },
    { refresh: GROUPS },
  );
  const remove = useAction(
    async () => {
      const body = member.pupil && group.kind === 'class' ? t('removePupil') : undefined;
      if (await confirm({ title: t('removeTitle', { name }), body, action: t('remove'), danger: true }))
        await client.groups.removeMember(who);
    },
    { refresh: GROUPS },
  );
  return (
    <Menu
      trigger={<IconButton size="sm" label={t('actionsFor', { name })} icon={<Ellipsis />} />}
      items={[
        !member.pupil && !group.archivedAt && { label: t(`make.${role}.action`), onSelect: () => setRole.mutate() },
        { label: t('remove'), danger: true, onSelect: () => remove.mutate() },
      ]}
    />
  );
}
