'use client';

import { Choices, Field, Select } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { Read } from '../account/form';

const HOUR_MS = 3_600_000;
const SPANS_IN_HOURS = [1, 24, 7 * 24, 30 * 24, 365 * 24];

export function SpanField({ orForGood = false }): ReactElement {
  const t = useTranslations('adminUsers');
  return (
    <Field label={t('span')}>
      <Select name="hours" defaultValue={24}>
        <Choices
          values={SPANS_IN_HOURS}
          label={(hours) => (hours < 24 ? t('hours', { count: hours }) : t('days', { count: hours / 24 }))}
        />
        {orForGood && <option value="">{t('forGood')}</option>}
      </Select>
    </Field>
  );
}

export const endOfSpan = (read: Read): string => new Date(Date.now() + Number(read('hours')) * HOUR_MS).toISOString();
