'use client';

import { applyChange, type OwnTournament, type Tournament } from '@ludoteca/protocol';
import { useClient, useMe } from '@ludoteca/ui';
import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { use, useEffect, useState } from 'react';
import { LobbyContext } from '../lobby/use-lobby';
import { TOURNAMENTS } from './tournament-facts';

/** For a visitor who is not signed in, and so has no socket. */
const POLL_MS = 5000;

export function useOwnTournaments(): UseQueryResult<{ tournaments: OwnTournament[] }> {
  const client = useClient();
  const enabled = Boolean(useMe());
  return useQuery({ queryKey: [...TOURNAMENTS, 'own'], queryFn: () => client.tournaments.own(), enabled });
}

/** A tournament, kept up to date from the changes on the socket. It is fetched again only when one was missed. */
export function useTournament(id: string): UseQueryResult<Tournament> {
  const client = useClient();
  const me = useMe();
  const lobby = use(LobbyContext);
  const cache = useQueryClient();
  const [missed, setMissed] = useState({ id, revision: 0 });
  const query = useQuery({
    queryKey: [...TOURNAMENTS, id],
    queryFn: () => client.tournaments.get({ id }),
    refetchInterval: me === null && POLL_MS,
  });

  useEffect(
    () =>
      lobby?.watch(`tournament:${id}`, ({ items: [news] = [] }) => {
        const key = [...TOURNAMENTS, id];
        const known = cache.getQueryData<Tournament>(key);
        const next = known && news?.change && applyChange(known, news.change);
        if (next) cache.setQueryData(key, next);
        // A fetch that is under way may yet bring something older.
        if (news && (!next || cache.isFetching({ queryKey: key }))) setMissed({ id, revision: news.revision });
      }),
    [lobby, cache, id],
  );

  const { data, isFetching, isError, refetch } = query;
  const isBehind = data !== undefined && missed.id === id && data.revision < missed.revision;
  useEffect(() => {
    if (isBehind && !isFetching && !isError) void refetch();
  }, [isBehind, isFetching, isError, refetch]);
  return query;
}
