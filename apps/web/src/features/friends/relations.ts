'use client';

import type { Client, LobbyConnection } from '@ludoteca/client';
import type { Api, Ignored, ReplyOf } from '@ludoteca/protocol';
import { toast, useClient, useMe } from '@ludoteca/ui';
import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';

export type FriendLists = ReplyOf<Api['friends']['list']>;

/** The start of the key of every query about friends, mutes and blocks. */
export const RELATIONS = ['relations'];

/** A request this recent is the one that the socket has just told of. */
const NEWS_MS = 60_000;

function friendsQuery(client: Client): { queryKey: string[]; queryFn: () => Promise<FriendLists> } {
  return { queryKey: [...RELATIONS, 'friends'], queryFn: () => client.friends.list() };
}

export function useFriends(): UseQueryResult<FriendLists> {
  return useQuery({ ...friendsQuery(useClient()), enabled: useMe()?.guest === false });
}

export function useIgnored(): UseQueryResult<Ignored[]> {
  const client = useClient();
  const queryFn = async (): Promise<Ignored[]> => (await client.ignored.list()).ignored;
  return useQuery({ queryKey: [...RELATIONS, 'ignored'], queryFn, enabled: Boolean(useMe()) });
}

/** Keeps those queries fresh, and tells the player of a new friend request. */
export function useRelationNews(lobby: LobbyConnection): void {
  const t = useTranslations('friends');
  const client = useClient();
  const queries = useQueryClient();
  useEffect(() => {
    const told = new Set<string>();
    return lobby.relations.listen(async () => {
      await queries.invalidateQueries({ queryKey: RELATIONS });
      const lists = await queries.fetchQuery({ ...friendsQuery(client), staleTime: NEWS_MS }).catch(() => null);
      for (const { id, name, since } of lists?.incoming ?? []) {
        if (!told.has(id) && Date.now() - Date.parse(since) < NEWS_MS) toast(t('asksYou', { name }));
        told.add(id);
      }
    });
  }, [lobby, client, queries, t]);
}
