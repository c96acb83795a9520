'use client';

import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactElement } from 'react';
import { Field, Input } from './field';

/** Where staff may say why, for the audit log. In a form, its name is `reason`. */
export function ReasonField({ hint, ...input }: ComponentProps<'input'> & { hint?: string }): ReactElement {
  const t = useTranslations('common');
  return (
    <Field label={t('optionalReason')} hint={hint}>
      <Input name="reason" maxLength={200} autoComplete="off" {...input} />
    </Field>
  );
}

/** What was typed there, as the API takes it: it refuses a blank reason. */
export function reasonFrom(typed: string): string | undefined {
  return typed.trim() || undefined;
}
