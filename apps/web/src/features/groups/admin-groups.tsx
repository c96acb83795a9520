'use client';

import type { GroupKind } from '@ludoteca/protocol';
import { Empty, Loaded, Page, Pager, Segmented, useClient, useCursorPages, useMe } from '@ludoteca/ui';
import { Plus, UsersRound } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { FormDialog } from '../account/form-dialog';
import { SearchBox } from '../admin-users/list-tools';
import { GroupFields } from './group-fields';
import { GroupTiles } from './group-tile';
import { GROUPS } from './queries';

const KINDS = ['class', 'team'] as const;

export function AdminGroups(): ReactElement {
  const t = useTranslations('adminGroups');
  const { adminGroups } = useClient();
  const router = useRouter();
  const isAdmin = useMe()?.role === 'admin';
  const [kind, setKind] = useState<GroupKind>('class');
  const [search, setSearch] = useState('');
  const { query, paging } = useCursorPages([...GROUPS, 'all', kind, search], (cursor) =>
    adminGroups.list({ kind, search, cursor, limit: 30 }),
  );
  const create = isAdmin && (
    <FormDialog
      prominent
      label={t(`new.${kind}`)}
      action={t('create')}
      description={t('createHint')}
      icon={<Plus />}
      refresh={GROUPS}
      onSubmit={async (read) => {
        const { id } = await adminGroups.create({ kind, name: read('groupName'), description: read('description') });
        router.push(`/groups/${id}?tab=members`);
      }}
    >
      <GroupFields />
    </FormDialog>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={create}>
      <div className="flex flex-wrap items-end gap-3">
        <SearchBox placeholder={t('search')} onSearch={setSearch} />
        <Segmented
          label={t('kind')}
          value={kind}
          onChange={setKind}
          options={KINDS.map((value) => ({ value, label: t(`kinds.${value}`) }))}
        />
      </div>
      <Loaded query={query}>
        {({ groups }) =>
          groups.length > 0 ? <GroupTiles groups={groups} /> : <Empty icon={<UsersRound />} title={t('none')} />
        }
      </Loaded>
      <Pager {...paging} />
    </Page>
  );
}
