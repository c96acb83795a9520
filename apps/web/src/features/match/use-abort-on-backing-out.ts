'use client';

import { newId } from '@ludoteca/client';
import type { Match } from '@ludoteca/protocol';
import { useClient } from '@ludoteca/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { isAlone } from './company';

/** Someone alone who goes to another page before they have touched a control has nothing to come back to. */
export function useAbortOnBackingOut(match: Match): void {
  const { id, commands } = match;
  const client = useClient();
  const queries = useQueryClient();
  const onGone = useEffectEvent(() => {
    // The screen also goes when another device takes the seat.
    if (!isAlone(match) || !commands.includes('abort') || location.pathname.includes(id)) return;
    client.matches.command({ matchId: id, id: newId(), command: 'abort' }).then(
      () => queries.invalidateQueries({ queryKey: ['unfinished'] }),
      // It then stays among their unfinished matches, where they can abort it.
      () => {},
    );
  });
  useEffect(() => () => onGone(), []);
}
