'use client';

import type { Match } from '@ludoteca/protocol';
import { toast } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent } from 'react';
import { isAlone } from './company';

/** Going to another page, by any link or by Back, starts a player's grace period. They are told while they can still return. */
export function useWarnOnWalkingAway(match: Match): void {
  const t = useTranslations('match.notices');
  const onGone = useEffectEvent(() => {
    const keepsOthersWaiting = match.pace === 'live' && !match.paused && !isAlone(match);
    // The screen also goes when another device takes the seat.
    if (keepsOthersWaiting && match.commands.includes('leave') && !location.pathname.includes(match.id))
      toast(t('walkedAway'), 'warning');
  });
  useEffect(() => () => onGone(), []);
}
