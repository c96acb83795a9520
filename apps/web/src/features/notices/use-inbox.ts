'use client';

import type { Notice } from '@ludoteca/protocol';
import { useClient } from '@ludoteca/ui';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';

export const INBOX = { queryKey: ['notices'] };
export const INBOX_PATH = '/notices';

export function useInbox(enabled = true): UseQueryResult<Notice[]> {
  const { notices } = useClient();
  return useQuery({ ...INBOX, queryFn: async () => (await notices.list()).notifications, enabled, staleTime: 0 });
}
