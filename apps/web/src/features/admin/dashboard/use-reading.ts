'use client';

import { type Client, createClient } from '@ludoteca/client';
import { keepPreviousData, type QueryKey, useQuery } from '@tanstack/react-query';
import { PATIENCE_MS } from '../out-of-date';

const POLL_MS = 10_000;

// Its requests end before the next poll, so a frozen service cannot use up the browser's few connections.
const impatientClient = createClient({ timeoutMs: PATIENCE_MS });

export interface Reading<Data> {
  /** Only while the latest request was answered. */
  data: Data | undefined;
  isUnanswered: boolean;
}

export function useReading<Data>(key: QueryKey, read: (client: Client) => Promise<Data>): Reading<Data> {
  const { data, errorUpdatedAt, dataUpdatedAt } = useQuery({
    queryKey: ['dashboard', ...key],
    queryFn: () => read(impatientClient),
    refetchInterval: POLL_MS,
    retry: false,
    // Coming back to the page must not show the last visit's figures.
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
  // `isError` would not do: a query with no data yet goes back to pending at every poll.
  const isUnanswered = errorUpdatedAt > dataUpdatedAt;
  return { data: isUnanswered ? undefined : data, isUnanswered };
}
