'use client';

import type { Group, TournamentSummary } from '@ludoteca/protocol';
import { useClient, useMe } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { GROUPS } from '../groups/queries';

export function useIsStaff(): boolean {
  return (useMe()?.role ?? 'player') !== 'player';
}

/** Undefined until it is known. */
export function useOwnGroups(enabled = true): Group[] | undefined {
  const client = useClient();
  const me = useMe();
  const query = useQuery({
    queryKey: [...GROUPS, 'own'],
    queryFn: () => client.groups.own(),
    enabled: enabled && Boolean(me),
  });
  return me === null || !enabled ? [] : query.data?.groups;
}

/** The groups for which the viewer may hold a tournament: all of them for staff, and else those that they lead. */
export function useOrganisedGroups(): Group[] | undefined {
  const client = useClient();
  const isStaff = useIsStaff();
  const own = useOwnGroups(!isStaff);
  const all = useQuery({
    queryKey: [...GROUPS, 'every'],
    enabled: isStaff,
    async queryFn() {
      const groups: Group[] = [];
      let cursor: string | undefined;
      do {
        const page = await client.adminGroups.list({ cursor, limit: 100 });
        groups.push(...page.groups);
        cursor = page.nextCursor ?? undefined;
      } while (cursor);
      return groups;
    },
  });
  return (isStaff ? all.data : own?.filter(({ role }) => role === 'leader'))?.filter(({ archivedAt }) => !archivedAt);
}

/** Undefined until it is known. It only decides what to offer: each route checks for itself. */
export function useOrganises({ groups }: Pick<TournamentSummary, 'groups'>): boolean | undefined {
  const me = useMe();
  const isStaff = useIsStaff();
  const own = useOwnGroups(!isStaff && groups.length > 0);
  if (me === undefined || !own) return undefined;
  const leads = ({ id }: { id: string }): boolean => own.some((group) => group.id === id && group.role === 'leader');
  return isStaff || (groups.length > 0 && groups.every(leads));
}

/** For an organiser. A team's members enter an online tournament themselves. */
export function useEntersOthers({ groups, overTheBoard }: Pick<TournamentSummary, 'groups' | 'overTheBoard'>): boolean {
  const isStaff = useIsStaff();
  const own = useOwnGroups(!isStaff && groups.length > 0) ?? [];
  const isClass = ({ id }: { id: string }): boolean => own.some((group) => group.id === id && group.kind === 'class');
  return isStaff || overTheBoard || groups.every(isClass);
}
