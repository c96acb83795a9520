'use client';

import type { GroupMember } from '@ludoteca/protocol';
import { type Column, Empty, Field, Loaded, Section, Table, Textarea, useClient } from '@ludoteca/ui';
import { GraduationCap, UserPlus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { FormDialog } from '../account/form-dialog';
import { CardsDialog } from '../roster/cards-dialog';
import { Importer } from '../roster/importer';
import { PupilActions } from '../roster/pupil-actions';
import { RowTable } from '../roster/row-table';
import { SheetButtons } from '../roster/sign-in-cards';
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
          <TypedPupils id={id} />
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

/** Typed names are imported like a list, so that sending them twice adds nobody twice. */
function TypedPupils({ id }: { id: string }): ReactElement {
  const t = useTranslations('roster.typed');
  const { rosters } = useClient();
  const rowsOf = (text: string) =>
    text.split('\n').flatMap((line, index) => {
      const name = line.trim();
      return name ? { row: index + 1, name, realName: name, password: null, email: null } : [];
    });
  return (
    <FormDialog
      prominent
      label={t('add')}
      icon={<UserPlus />}
      refresh={GROUPS}
      onSubmit={(read) => rosters.import({ id, rows: rowsOf(read('names')) })}
      result={({ rows, sheet }) => (
        <div className="space-y-4">
          <SheetButtons cards={rows.filter(({ error }) => !error)} sheet={sheet} />
          <RowTable rows={rows} isDone />
        </div>
      )}
    >
      <Field label={t('names')} hint={t('hint')}>
        <Textarea name="names" rows={8} required />
      </Field>
    </FormDialog>
  );
}
