'use client';

import { Problem } from '@ludoteca/client';
import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Overlays } from '../overlays/overlays';
import { SettingsSync } from '../settings/settings-sync';
import { ME_KEY } from './me';

function createQueryClient(): QueryClient {
  // A ban or a sign-out elsewhere first shows as a 401 from some other request.
  function onError(error: Error): void {
    if (error instanceof Problem && error.status === 401 && queries.getQueryData(ME_KEY)) {
      void queries.invalidateQueries({ queryKey: ME_KEY, exact: true });
    }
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
  return queries;
}

export function ClubProvider({ children }: { children: ReactNode }): ReactElement {
  const [queries] = useState(createQueryClient);
  return (
    <QueryClientProvider client={queries}>
      {children}
      <Overlays />
      <SettingsSync />
    </QueryClientProvider>
  );
}
