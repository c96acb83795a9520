'use client';

import type { Match } from '@ludoteca/protocol';
import { useFormatter, useTranslations } from 'next-intl';
import { useGameText } from '../games/game-text';
import { useSettlement } from './use-settlement';

/** How a match ended, told to whoever is looking. */
export function useHeadline(match: Match, names: readonly string[]): string {
  const t = useTranslations('match.result');
  const format = useFormatter();
  const text = useGameText();
  const { outcome, ownSeats } = match;
  if (useSettlement(match)?.voided) return t('voided');
  if (!outcome) return t('aborted');
  const { ranks, abandoned = [] } = outcome;
  const winners = names.filter((_, seat) => ranks[seat] === 1);
  const own = ownSeats.length === 1 ? ownSeats[0] : undefined;

  if (own !== undefined && abandoned.includes(own)) return t(match.overdue.includes(own) ? 'youWereLate' : 'youLeft');
  // Someone alone ranks first however it went.
  if (ranks.length === 1)
    return (
      text.find(match.game, `outcomes.alone.${outcome.reason}`) ?? t(abandoned.length > 0 ? 'unfinished' : 'finished')
    );
  if (winners.length === ranks.length) return t('draw');
  if (own === undefined || (ranks[own] === 1 && winners.length > 1)) {
    return t('winners', { names: format.list(winners), count: winners.length });
  }
  if (ranks[own] === 1) return t('youWon');
  return ranks.length === 2 ? t('youLost') : t('youPlaced', { rank: ranks[own] ?? ranks.length });
}
