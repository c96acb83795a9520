'use client';

import { Notice } from '@ludoteca/ui';
import { useIsMutating } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';

/** Goes in a dialog that sends `expected`: once the page has caught up with a colleague, it shows what they did. */
export function IfChanged({ now }: { now: string }): ReactElement | null {
  const t = useTranslations('adminClub');
  const [atOpening] = useState(now);
  // The dialog's own change shows on the page just before it closes.
  const isSending = useIsMutating() > 0;
  if (now === atOpening || isSending) return null;
  return (
    <Notice tone="warning">
      {t('changedMeanwhile')}
      <p className="wrap-anywhere whitespace-pre-line font-normal">{now}</p>
    </Notice>
  );
}
