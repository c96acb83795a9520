'use client';

import type { Command, Match } from '@ludoteca/protocol';
import { confirm } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { useCallback } from 'react';

/** Asks before an undo that costs points. Every command passes here, from the menu or from a game's own button. */
export function useCommandConsent(): (command: Command, match?: Match | null) => Promise<boolean> {
  const t = useTranslations('match.confirm.undo');
  return useCallback(
    async (command, match) =>
      command !== 'undo' ||
      match?.undoCost !== 'due' ||
      confirm({ title: t('title'), body: t('body'), action: t('action'), danger: true }),
    [t],
  );
}
