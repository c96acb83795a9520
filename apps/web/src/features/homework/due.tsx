'use client';

import { Field, Input } from '@ludoteca/ui';
import { useFormatter, useTranslations } from 'next-intl';
import type { ComponentProps, ReactElement } from 'react';

export function isPast(dueAt: string): boolean {
  return Date.parse(dueAt) < Date.now();
}

export function Due({ dueAt }: { dueAt: string }): ReactElement {
  const t = useTranslations('homework');
  const when = useFormatter().dateTime(new Date(dueAt), {
    ...{ weekday: 'short', day: 'numeric', month: 'short' },
    ...{ hour: 'numeric', minute: '2-digit' },
  });
  return <time dateTime={dueAt}>{isPast(dueAt) ? t('wasDue', { when }) : t('due', { when })}</time>;
}

export function DueField({ className, ...input }: ComponentProps<'input'>): ReactElement {
  const t = useTranslations('homework');
  return (
    <Field label={t('dueAt')} className={className}>
      <Input required type="datetime-local" name="dueAt" max="9999-12-30T23:59" {...input} />
    </Field>
  );
}
