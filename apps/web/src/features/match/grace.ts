'use client';

import type { Match } from '@ludoteca/protocol';
import { useCountdown } from '@ludoteca/ui';
import { useMemo } from 'react';

/** The seconds until the match time at which an absent player's seat is given up. */
export function useGraceSeconds(match: Match, now: () => number, until: number): number {
  // Reckoned afresh on each update of the match, which may have stopped or moved match time.
  const remainingMs = useMemo(() => until - now(), [until, now, match]);
  return Math.ceil(useCountdown(remainingMs, true, 250) / 1000);
}
