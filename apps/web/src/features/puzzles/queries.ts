'use client';

import { Problem } from '@ludoteca/client';
import type { AttemptReply, DailyPuzzle } from '@ludoteca/protocol';
import { useClient } from '@ludoteca/ui';
import { keepPreviousData, type QueryKey, type UseQueryResult, useQuery } from '@tanstack/react-query';

export function useDailyPuzzle(game: string): UseQueryResult<DailyPuzzle> {
  const client = useClient();
  return useQuery({
    queryKey: ['puzzles', game, 'daily'],
    queryFn: () => client.puzzles.daily({ game }),
    // Yesterday's must not be shown while today's is fetched.
    gcTime: 0,
  });
}

/**
 * Begins one attempt for each `key`. Fetching again, as when the tab comes back into view, gives that same attempt as
 * another device may have left it. After a change of key, the last attempt stands in until the new one comes.
 */
export function useAttempt(key: QueryKey, begin: () => Promise<AttemptReply>): UseQueryResult<AttemptReply> {
  const client = useClient();
  return useQuery({
    queryKey: ['puzzle-attempt', ...key],
    queryFn({ client: queries, queryKey }) {
      const begun = queries.getQueryData<AttemptReply>(queryKey);
      if (!begun) return begin();
      return client.puzzles.attempt({ id: begun.attempt.id }).catch((error: unknown) => {
        // Its puzzle was retired, or the club was restored to before it began.
        if (error instanceof Problem && [404, 410].includes(error.status)) return begin();
        throw error;
      });
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
