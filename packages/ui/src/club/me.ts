'use client';

import { createClient, Problem } from '@ludoteca/client';
import type { User } from '@ludoteca/protocol';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useCallback } from 'react';
import { createStore, useStore } from '../store';
import { useClient } from './client';
import { isPersonal, ME_KEY } from './handover';

/** It expects nobody in particular, so it can learn that the cookie has changed hands. */
const enquirer = createClient();

const ban = createStore<Problem | null>(null);

async function fetchMe(): Promise<User | null> {
  try {
    return await enquirer.me.get();
  } catch (error) {
    if (!(error instanceof Problem && [401, 403].includes(error.status))) throw error;
    if (error.reason === 'banned') ban.set(error);
    return null;
  }
}

/** Who is signed in: null for nobody, and undefined until that is known. */
export function useMe(): User | null | undefined {
  return useQuery({
    queryKey: ME_KEY,
    queryFn: fetchMe,
    staleTime: 30_000,
    meta: { impersonal: true },
    refetchInterval: ({ state }) => state.status === 'error' && 3000,
  }).data;
}

/** The ban that signed this browser out, until someone signs in. */
export function useBan(): Problem | null {
  const problem = useStore(ban);
  return useMe() === null ? problem : null;
}

/** Call it after signing in, registering, renaming or signing out. */
export function useSetMe(): (user: User | null) => void {
  const queries = useQueryClient();
  return useCallback(
    (user) => {
      ban.set(null);
      void queries.cancelQueries({ queryKey: ME_KEY, exact: true }, { revert: false });
      queries.setQueryData(ME_KEY, user);
      void queries.invalidateQueries({ predicate: isPersonal });
    },
    [queries],
  );
}

// Shared, so that a double click makes one guest.
let admitting: Promise<User> | undefined;

/** Gives the signed-in user, first making a guest if there is none. Call it before anything that needs a player. */
export function useEnsureUser(): () => Promise<User> {
  const client = useClient();
  const queries = useQueryClient();
  const setMe = useSetMe();
  return useCallback(() => {
    async function admit(): Promise<User> {
      const known = queries.getQueryData<User | null>(ME_KEY);
      if (known) return known;
      // Asked again, in case another tab has signed in meanwhile.
      const user = (await fetchMe()) ?? (await client.auth.guest()).user;
      setMe(user);
      return user;
    }
    admitting ??= admit().finally(() => {
      admitting = undefined;
    });
    return admitting;
  }, [client, queries, setMe]);
}
