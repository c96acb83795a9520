'use client';

import { Problem } from '@ludoteca/client';
import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { Fragment, type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Overlays } from '../overlays/overlays';
import { SettingsSync } from '../settings/settings-sync';
import { useStore } from '../store';
import { CLUB_KEY } from './client';
import { followUser, handovers, ME_KEY, onHandoverElsewhere } from './handover';

function askWhoIsHere(queries: QueryClient): void {
  void queries.invalidateQueries({ queryKey: ME_KEY, exact: true });
}

/** Refusals which show that a switch has changed since the page read it. */
const BY_A_SWITCH =
  /^(invitation-required|registration-closed|guests-off|maintenance|game-disabled|chat-off|teams-off)$/;

function createQueryClient(): QueryClient {
  function onError(error: Error): void {
    if (!(error instanceof Problem)) return;
    if (BY_A_SWITCH.test(error.code)) void queries.invalidateQueries({ queryKey: CLUB_KEY, exact: true });
    // A ban or a sign-out elsewhere first shows as a 401 from some other request.
    if (error.status !== 401) return;
    if (error.code === 'other-user' || queries.getQueryData(ME_KEY)) askWhoIsHere(queries);
  }
  const queries = new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      // A club on a school's network works while the browser believes itself offline.
      queries: {
        networkMode: 'always',
        retry: (failures, error) => failures < 2 && error instanceof Problem && error.isTemporary,
      },
      mutations: { networkMode: 'always' },
    },
  });
  followUser(queries);
  return queries;
}

export function ClubProvider({ children }: { children: ReactNode }): ReactElement {
  const [queries] = useState(createQueryClient);
  useEffect(() => onHandoverElsewhere(() => askWhoIsHere(queries)), [queries]);
  return (
    <QueryClientProvider client={queries}>
      <Fragment key={useStore(handovers)}>{children}</Fragment>
      <Overlays />
      <SettingsSync />
    </QueryClientProvider>
  );
}
