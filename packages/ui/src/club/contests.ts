'use client';

import type { Match, MatchSummary } from '@ludoteca/protocol';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { client } from './client';
import { useMe } from './me';

/** The lobby tells of a match that begins, by making `unfinished` stale. This finds those that have ended. */
const POLL_MS = 10_000;
/** Someone may have dozens of matches over days, and those move slowly. */
const DAYS_STALE_MS = 60_000;

export interface Contests<View> {
  /** Undefined until they are known. */
  matches: readonly Match<View>[] | undefined;
  error: Error | null;
}

/** The player's unfinished matches of a game against other people, on any device: those that a page must not help with. */
export function useContests<View>(game: string): Contests<View> {
  const me = useMe();
  const queries = useQueryClient();
  const fetchMatch = ({ id }: MatchSummary) =>
    queries.fetchQuery({
      queryKey: ['contest', id],
      queryFn: () => client.matches.get({ id }) as Promise<Match<View>>,
      staleTime: ({ state }) => (state.data?.pace === 'days' ? DAYS_STALE_MS : 0),
    });
  const { data, error } = useQuery({
    queryKey: ['unfinished', 'contests', game, me?.id],
    enabled: Boolean(me),
    gcTime: 0,
    refetchInterval: POLL_MS,
    async queryFn() {
      const hasRival = ({ seats }: MatchSummary) => seats.some(({ bot, userId }) => !bot && userId !== me?.id);
      const matches = await Promise.all((await unfinished(game)).filter(hasRival).map(fetchMatch));
      return matches.filter(({ status }) => status === 'active');
    },
  });
  return { matches: me === null ? [] : data, error };
}

async function unfinished(game: string, cursor?: string): Promise<MatchSummary[]> {
  const { matches, nextCursor } = await client.matches.unfinished({ game, cursor, limit: 100 });
  return nextCursor ? [...matches, ...(await unfinished(game, nextCursor))] : matches;
}
