'use client';

import type { Homework } from '@ludoteca/protocol';
import { useClient, useMe } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';

/** Every query about homework starts with this key, so an action can refresh them all. */
export const HOMEWORK = ['homework'] as const;

export function isToDo({ mark }: Homework['marks'][number]): boolean {
  return mark === 'untried' || mark === 'started';
}

export function useOwnHomework(): readonly Homework[] {
  const client = useClient();
  const { data } = useQuery({
    queryKey: [...HOMEWORK, 'own'],
    queryFn: () => client.homework.mine(),
    enabled: useMe()?.guest === false,
    // The user may have done it since.
    gcTime: 0,
  });
  return data?.homework ?? [];
}
