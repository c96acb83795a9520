'use client';

import type { ReaderDetails } from '@ludoteca/protocol';
import { useLanguage } from '@ludoteca/ui';

export const NOTICE_SETTINGS = ['notice-settings'];

/** What the server needs in order to write as this page does. */
export function useReader(): ReaderDetails {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return { language: useLanguage(), timeZone: timeZone === 'Etc/Unknown' ? undefined : timeZone };
}
