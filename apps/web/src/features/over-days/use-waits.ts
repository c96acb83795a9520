'use client';

import type { Challenge, DailyTicket, Table, Turn } from '@ludoteca/protocol';
import { useClient, useMe } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { useTopic } from '../lobby/use-lobby';

const REFRESH_MS = 15_000;

export interface Waits {
  challenges: readonly Challenge[];
  tables: readonly Table[];
  tickets: readonly DailyTicket[];
}

/** The matches that are waiting for the user, soonest first. */
export function useTurns(): readonly Turn[] {
  const client = useClient();
  const { data } = useQuery({
    queryKey: ['turns'],
    queryFn: () => client.matches.turns(),
    enabled: Boolean(useMe()),
    refetchInterval: REFRESH_MS,
    // The user may have played one of them since.
    gcTime: 0,
  });
  return data?.turns ?? [];
}

/** What may become a match over days for the user, or null if nothing may. */
export function useWaits(): Waits | null {
  const challenges = useTopic('challenges').items?.filter(({ overDays }) => overDays) ?? [];
  const tables = useTopic('daily-tables').items ?? [];
  const tickets = useTopic('daily-tickets').items ?? [];
  return challenges.length + tables.length + tickets.length > 0 ? { challenges, tables, tickets } : null;
}
