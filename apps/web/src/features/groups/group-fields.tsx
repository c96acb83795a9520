'use client';

import { MAX_GROUP_DESCRIPTION_LENGTH, MAX_GROUP_NAME_LENGTH } from '@ludoteca/protocol';
import { Field, Textarea } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { TextField } from '../account/form';
import type { GroupProps } from './queries';

/** A form's fields `groupName` and `description`. */
export function GroupFields({ group }: Partial<GroupProps>): ReactElement {
  const t = useTranslations('groups');
  return (
    <>
      <TextField name="groupName" label={t('name')} maxLength={MAX_GROUP_NAME_LENGTH} defaultValue={group?.name} />
      <Field label={t('description')}>
        <Textarea name="description" maxLength={MAX_GROUP_DESCRIPTION_LENGTH} defaultValue={group?.description} />
      </Field>
    </>
  );
}
