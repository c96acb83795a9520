'use client';

import { type Client, createClient } from '@ludoteca/client';
import type { Club, GameInfo } from '@ludoteca/protocol';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';

/** The browser's cookie says who is calling, and the club refuses if that is not whom this tab shows. */
export const client = createClient();

export function useClient(): Client {
  return client;
}

/** The query of the club's public details. One that the same changes make stale has its key under this one. */
export const CLUB_KEY = ['club'];

/** The operator's switches and announcements. An open page learns of a change within a minute. */
export function useClub(): UseQueryResult<Club> {
  return useQuery({
    queryKey: CLUB_KEY,
    queryFn: () => client.club.get(),
    refetchInterval: 60_000,
    meta: { impersonal: true },
  });
}

export function useCanRegister(): boolean {
  return useClub().data?.switches.registration !== 'closed';
}

export function useGames(): UseQueryResult<GameInfo[]> {
  return useQuery({
    queryKey: ['games'],
    queryFn: async () => (await client.games.list()).games,
    staleTime: 60_000,
    meta: { impersonal: true },
  });
}
