'use client';

import { type Client, createClient } from '@ludoteca/client';
import type { GameInfo } from '@ludoteca/protocol';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';

// It holds no state: the browser's cookie says who is calling.
const client = createClient();

export function useClient(): Client {
  return client;
}

export function useGames(): UseQueryResult<GameInfo[]> {
  return useQuery({ queryKey: ['games'], queryFn: async () => (await client.games.list()).games, staleTime: 60_000, meta: { impersonal: true } });
}
