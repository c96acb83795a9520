'use client';

import type { Check } from '@ludoteca/protocol';
import { useFormatter, useTranslations } from 'next-intl';

/** A check's finding in the reader's language. Ages are by the server's clock, which made the backups. */
export function useFindingText(): (check: Check, checkedAt: string) => string {
  const t = useTranslations('adminChecks.findings');
  const format = useFormatter();
  return ({ finding, values, detail }, checkedAt) => {
    const ago = values.at ? format.relativeTime(new Date(values.at), new Date(checkedAt)) : '';
    return t.has(finding) ? t(finding, { ...values, ago }) : detail;
  };
}
