'use client';

import { Button, confirmWithReason, useAction } from '@ludoteca/ui';
import { type QueryKey, useQueryClient } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

interface StaffButtonProps {
  /** Where its `action`, `title`, `body` and `done` messages are, below `admin`. */
  texts: string;
  values?: Record<string, string | number>;
  perform(reason: string): Promise<unknown>;
  refresh: QueryKey;
  className?: string;
}

/** A staff action that asks first, and takes a reason for the audit log. */
export function StaffButton({ texts, values, perform, refresh, className }: StaffButtonProps): ReactElement {
  const t = useTranslations(`admin.${texts}`);
  const queries = useQueryClient();
  const action = useAction((agreed: () => Promise<unknown>) => agreed(), { done: t('done', values), refresh });

  async function ask(): Promise<void> {
    const reason = await confirmWithReason({
      title: t('title', values),
      body: t('body', values),
      action: t('action'),
      danger: true,
    });
    if (!reason) return;
    // The page may have refreshed behind the question, so this is the `perform` that was asked about, not the latest.
    action.mutate(() => perform(reason), { onError: () => queries.invalidateQueries({ queryKey: refresh }) });
  }

  return (
    <Button variant="secondary" size="sm" loading={action.isPending} onClick={ask} className={className}>
      {t('action')}
    </Button>
  );
}
