'use client';

import { CLUB_KEY } from '@ludoteca/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';

/** Waits for a change of the brand, and then shows it: also in the page's frame, which the server draws. */
export function useRebrand(): (change: Promise<unknown>) => Promise<unknown> {
  const queries = useQueryClient();
  const router = useRouter();
  return (change) =>
    change.finally(() => {
      router.refresh();
      return queries.invalidateQueries({ queryKey: CLUB_KEY });
    });
}
