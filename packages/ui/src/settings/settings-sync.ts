'use client';

import { mergeSettings, type SettingsChange } from '@ludoteca/protocol';
import { useRouter } from 'next/navigation';
import { useEffect, useRef } from 'react';
import { useClient } from '../club/client';
import { useMe } from '../club/me';
import { followAccount } from './follow-account';
import { lastChange, settingsStore, writeCookies } from './settings-store';
import { useLanguage } from './use-language';

/** Keeps the settings in step with the account, and the page in the language that they name. */
export function SettingsSync(): null {
  const client = useClient();
  const me = useMe();
  const userId = me === null ? null : me?.id;
  const early = useRef<SettingsChange>(null);
  useEffect(() => {
    if (userId === undefined) {
      return lastChange.subscribe(() => {
        early.current = mergeSettings(early.current ?? {}, lastChange.get());
      });
    }
    const change = early.current;
    early.current = null;
    return userId === null ? undefined : followAccount(client, userId, change);
  }, [client, userId]);

  const router = useRouter();
  const locale = useLanguage();
  useEffect(() => {
    let { language } = settingsStore.get();
    if (language !== null && language !== locale) {
      // The cookie has expired or been cleared.
      writeCookies(settingsStore.get());
      router.refresh();
    }
    return settingsStore.subscribe(() => {
      if (settingsStore.get().language !== language) router.refresh();
      ({ language } = settingsStore.get());
    });
  }, [router, locale]);

  return null;
}
