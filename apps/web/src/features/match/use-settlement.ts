'use client';

import type { Match, Settlement } from '@ludoteca/protocol';
import { useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';

/** Ratings and points settle a moment after the end, or later if the database is down. */
export function useSettlement({ id, status }: Pick<Match, 'id' | 'status'>): Settlement | null {
  const client = useClient();
  const { data } = useQuery({
    queryKey: ['result', id],
    queryFn: async () => (await client.stats.result({ id })).match,
    enabled: status === 'finished',
    refetchInterval: ({ state }) =>
      !state.data && Math.min(400 * 2 ** (state.dataUpdateCount + state.errorUpdateCount), 10_000),
  });
  return data ?? null;
}
