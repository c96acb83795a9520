'use client';

import { Choices, Field, Select } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { range } from '../games/seating';

const CHOICES = range(1, 14);

interface DaysFieldProps {
  /** Undefined for a match that is played live. */
  value: number | undefined;
  onChange: (daysPerTurn: number | undefined) => void;
  offersLive?: boolean;
  /** The paces at which someone is waiting. */
  wanted?: readonly number[];
}

export function DaysField({ value, onChange, offersLive, wanted = [] }: DaysFieldProps): ReactElement {
  const t = useTranslations('overDays');
  return (
    <Field label={t('pace')} hint={value ? t('paceHint') : undefined}>
      <Select value={value ?? ''} onChange={({ target }) => onChange(Number(target.value) || undefined)}>
        {offersLive && <option value="">{t('live')}</option>}
        <Choices
          values={CHOICES}
          label={(count) => t(wanted.includes(count) ? 'daysWanted' : 'daysPerTurn', { count })}
        />
      </Select>
    </Field>
  );
}
