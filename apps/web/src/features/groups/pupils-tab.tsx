'use client';

import { Empty, Loaded, Table } from '@ludoteca/ui';
import { GraduationCap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { MemberName } from './member-name';
import { type GroupProps, useMembers } from './queries';

/** For a class's leaders and admins. */
export function PupilsTab({ group }: GroupProps): ReactElement {
  const t = useTranslations('groups');
  return (
    <Loaded query={useMembers(group.id)}>
      {(members) => (
        <Table
          label={t('tabs.pupils')}
          rows={members.filter(({ pupil }) => pupil)}
          rowKey={({ userId }) => userId}
          columns={[{ header: t('name'), cell: (pupil) => <MemberName {...pupil} /> }]}
          empty={<Empty icon={<GraduationCap />} title={t('noPupils')} />}
        />
      )}
    </Loaded>
  );
}
