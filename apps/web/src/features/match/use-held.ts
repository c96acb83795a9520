'use client';

import type { MatchConnection } from '@ludoteca/client';
import { useEffect, useReducer } from 'react';

export function isHeld(connection: MatchConnection): boolean {
  const { link, match } = connection.state;
  return link !== 'open' || Boolean(match?.paused) || connection.holdLeftMs() > 0;
}

/** Whether match time stands still. No message marks the end of the server's hold, so this renders again then. */
export function useHeld(connection: MatchConnection): boolean {
  const [, renderAgain] = useReducer((renders: number) => renders + 1, 0);
  const holdLeftMs = connection.holdLeftMs();
  useEffect(() => {
    if (holdLeftMs === 0) return;
    const timer = setTimeout(renderAgain, Math.ceil(holdLeftMs));
    return () => clearTimeout(timer);
  }, [holdLeftMs]);
  return isHeld(connection);
}
