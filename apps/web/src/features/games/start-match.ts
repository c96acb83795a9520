'use client';

import { useAction, useClient, useEnsureUser } from '@ludoteca/ui';
import type { UseMutationResult } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { SeatRequest } from './seating';

interface MatchRequest {
  seats: SeatRequest[];
  options?: unknown;
}

/** Starts an unrated match and goes to it, as a guest if nobody is signed in. */
export function useStartMatch(game: string): UseMutationResult<{ id: string }, Error, MatchRequest> {
  const client = useClient();
  const ensureUser = useEnsureUser();
  const router = useRouter();
  return useAction(
    async (request: MatchRequest) => {
      await ensureUser();
      return client.matches.create({ game, ...request });
    },
    { game, onSuccess: ({ id }) => router.push(`/matches/${id}`) },
  );
}
