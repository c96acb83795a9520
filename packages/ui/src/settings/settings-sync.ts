'use client';

import type { Client } from '@ludoteca/client';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { useClient } from '../club/client';
import { useMe } from '../club/me';
import { readSettings } from './settings';
import { readLocal, settingsStore, updateSettings, writeCookies, writeLocal } from './settings-store';
import { useLanguage } from './use-language';

/** Names the user whose latest change has not reached the server, so that a reload does not undo it. */
const UNSAVED_KEY = 'ludoteca.settings.unsaved';
const SAVE_AFTER_MS = 400;

/** Takes the account's settings, or gives it this browser's if it has none, then saves each change. */
function followAccount(client: Client, userId: string): () => void {
  let state: 'following' | 'applying' | 'stopped' = 'following';
  let changed = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function save(): Promise<void> {
    const settings = settingsStore.get();
    await client.me.putSettings(settings);
    if (settingsStore.get() === settings) writeLocal(UNSAVED_KEY, '');
  }

  async function begin(): Promise<void> {
    const stored = readLocal(UNSAVED_KEY) === userId ? null : (await client.me.settings()).settings;
    if (state === 'stopped' || changed) return;
    if (!stored) return save();
    state = 'applying';
    updateSettings(readSettings(stored));
    state = 'following';
  }

  const unsubscribe = settingsStore.subscribe(() => {
    // A tab in the background is only hearing of a change that another tab made, and saves.
    if (state !== 'following' || document.hidden) return;
    changed = true;
    writeLocal(UNSAVED_KEY, userId);
    clearTimeout(timer);
    timer = setTimeout(() => save().catch(console.warn), SAVE_AFTER_MS);
  });
  begin().catch(console.warn);

  return () => {
    state = 'stopped';
    clearTimeout(timer);
    unsubscribe();
  };
}

/** Keeps the settings in step with the account, and the page in the language that they name. */
export function SettingsSync(): null {
  const client = useClient();
  const userId = useMe()?.id;
  useEffect(() => (userId ? followAccount(client, userId) : undefined), [client, userId]);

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
