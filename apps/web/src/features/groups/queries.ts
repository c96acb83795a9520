'use client';

import type { Group, GroupMember, User } from '@ludoteca/protocol';
import { useClient } from '@ludoteca/ui';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';

/** Every query about groups starts with this key, so an action can refresh them all. */
export const GROUPS = ['groups'] as const;

export interface GroupProps {
  group: Group;
}

export function useMembers(id: string): UseQueryResult<GroupMember[]> {
  const client = useClient();
  return useQuery({
    queryKey: [...GROUPS, id, 'members'],
    queryFn: async () => (await client.groups.members({ id })).members,
  });
}

/** Only decides what to offer: each route checks for itself. */
export function runs(me: User | null | undefined, group: Group): boolean {
  return group.role === 'leader' || me?.role === 'admin';
}
