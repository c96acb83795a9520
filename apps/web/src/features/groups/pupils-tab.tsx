'use client';

import type { GroupMember } from '@ludoteca/protocol';
import { type Column, Empty, Loaded, Section, Table, useClient } from '@ludoteca/ui';
import { GraduationCap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { CardsDialog } from '../roster/cards-dialog';
import { Importer } from '../roster/importer';
import { PupilActions } from '../roster/pupil-actions';
import { TypedNames } from '../roster/typed-names';
import { YearEnd } from '../roster/year-end';
import { MemberName } from './member-name';
import { GROUPS, type GroupProps, useMembers } from './queries';

/** For a class's leaders and admins. */
export function PupilsTab({ group }: GroupProps): ReactElement {
  const t = useTranslations();
  const { rosters } = useClient();
  const { id } = group;
  const isOpen = group.archivedAt === null;
  const columns: Column<GroupMember>[] = [
    { header: t('groups.name'), cell: (pupil) => <MemberName {...pupil} />, className: 'min-w-36' },
    { header: t('roster.signsInAs'), cell: ({ signInName }) => <bdi>{signInName}</bdi>, secondary: true },
    { header: t('roster.actions'), cell: (pupil) => isOpen && <PupilActions id={id} pupil={pupil} />, align: 'right' },
  ];
  return (
    <div className="space-y-6">
      {isOpen && (
        <div className="flex flex-wrap items-center gap-2">
          <TypedNames
            as="pupils"
            create={(rows) => rosters.import({ id, rows: rows.map((row) => ({ ...row, realName: row.name })) })}
            refresh={GROUPS}
          />
          <CardsDialog id={id} />
        </div>
      )}
      <Loaded query={useMembers(id)}>
        {(members) => (
          <Table
            label={t('groups.tabs.pupils')}
            rows={members.filter(({ pupil }) => pupil)}
            rowKey={({ userId }) => userId}
            columns={columns}
            empty={<Empty icon={<GraduationCap />} title={t('groups.noPupils')} />}
          />
        )}
      </Loaded>
      {isOpen && (
        <Section title={t('roster.import')}>
          <Importer
            preview={(input) => rosters.preview({ id, ...input })}
            create={(rows) => rosters.import({ id, rows })}
            refresh={GROUPS}
          />
        </Section>
      )}
      <YearEnd group={group} />
    </div>
  );
}
