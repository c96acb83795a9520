'use client';

import { MAX_GROUP_NAME_LENGTH } from '@ludoteca/protocol';
import { Section, useClient } from '@ludoteca/ui';
import { Archive, ArrowBigUp, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { TextField } from '../account/form';
import { FormDialog } from '../account/form-dialog';
import { GROUPS, type GroupProps } from '../groups/queries';

export function YearEnd({ group: { id, name, archivedAt } }: GroupProps): ReactElement {
  const t = useTranslations('roster.yearEnd');
  const { rosters } = useClient();
  const router = useRouter();
  const step = archivedAt ? 'reopen' : 'archive';
  return (
    <Section title={t('title')}>
      <div className="flex flex-wrap gap-2">
        <FormDialog
          label={t('moveUp')}
          description={t('moveUpBody')}
          icon={<ArrowBigUp />}
          refresh={GROUPS}
          onSubmit={(read) => rosters.moveUp({ id, name: read('groupName') })}
        >
          <TextField
            name="groupName"
            label={t('newName')}
            defaultValue={name}
            maxLength={MAX_GROUP_NAME_LENGTH}
            required
          />
        </FormDialog>
        <FormDialog
          key={step}
          label={t(step)}
          description={t(`${step}Body`)}
          icon={<Archive />}
          refresh={GROUPS}
          onSubmit={() => rosters.archive({ id, archived: !archivedAt })}
        />
        <FormDialog
          danger
          label={t('delete')}
          description={t('deleteBody', { name })}
          icon={<Trash2 />}
          done={t('deleted')}
          refresh={GROUPS}
          onSubmit={(read) => rosters.delete({ id, reason: read('reason') }).then(() => router.replace('/groups'))}
        >
          <TextField name="reason" label={t('reason')} required />
        </FormDialog>
      </div>
    </Section>
  );
}
