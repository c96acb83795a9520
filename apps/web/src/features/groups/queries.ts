'use client';

import type { Client } from '@ludoteca/client';
import type { Group, GroupMember, User } from '@ludoteca/protocol';
import { useClient } from '@ludoteca/ui';
import { type UseQueryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';

/** Every query about groups starts with this key, so an action can refresh them all. */
export const GROUPS = ['groups'] as const;

export interface GroupProps {
  group: Group;
}

/** Another leader may stop play, or let the viewer in. */
const POLL_MS = 15_000;

export function useGroup(id: string): UseQueryResult<Group> {
  const client = useClient();
  return useQuery({ queryKey: [...GROUPS, id], queryFn: () => client.groups.get({ id }), refetchInterval: POLL_MS });
}

export function membersQuery(client: Client, id: string): UseQueryOptions<GroupMember[]> {
  return {
    queryKey: [...GROUPS, id, 'members'],
    queryFn: async () => (await client.groups.members({ id })).members,
  };
}

export function useMembers(id: string): UseQueryResult<GroupMember[]> {
  return useQuery(membersQuery(useClient(), id));
}

/** Only decides what to offer: each route checks for itself. */
export function runs(me: User | null | undefined, group: Group): boolean {
  return group.role === 'leader' || me?.role === 'admin';
}
