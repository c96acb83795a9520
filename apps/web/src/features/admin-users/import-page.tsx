'use client';

import { MAX_GROUP_NAME_LENGTH, type Placing } from '@ludoteca/protocol';
import { Field, Input, Page, Select, useClient } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { GROUPS } from '../groups/queries';
import { Importer } from '../roster/importer';

export function ImportPage(): ReactElement {
  const t = useTranslations('adminUsers.import');
  const { adminUsers } = useClient();
  const [placing, setPlacing] = useState<Placing>({ as: 'pupils' });
  return (
    <Page title={t('title')} lead={t('lead')}>
      <Importer
        preview={(input) => adminUsers.previewImport({ ...input, ...placing })}
        create={(rows) => adminUsers.import({ rows, ...placing })}
        terms={placing}
        refresh={GROUPS}
      >
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label={t('as')} hint={t(`${placing.as}Hint`)}>
            <Select
              value={placing.as}
              onChange={({ target }) => setPlacing({ as: target.value === 'members' ? 'members' : 'pupils' })}
            >
              <option value="pupils">{t('pupils')}</option>
              <option value="members">{t('members')}</option>
            </Select>
          </Field>
          {placing.as === 'pupils' && (
            <Field label={t('defaultGroup')} hint={t('defaultGroupHint')}>
              <Input
                maxLength={MAX_GROUP_NAME_LENGTH}
                onChange={({ target }) => setPlacing({ ...placing, defaultGroup: target.value.trim() || undefined })}
              />
            </Field>
          )}
        </div>
      </Importer>
    </Page>
  );
}
