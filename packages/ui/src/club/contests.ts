'use client';

import {
  type Api,
  type Endpoint,
  type Match,
  type MatchSummary,
  PASSIVE_HEADER,
  type ReplyOf,
  requestFor,
} from '@ludoteca/protocol';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { client } from './client';
import { useMe } from './me';

/** The lobby tells of a match that begins, by making `unfinished` stale. This finds those that have ended. */
const POLL_MS = 10_000;
/** Someone may have dozens of matches over days, and those move slowly. */
const DAYS_STALE_MS = 60_000;

export interface Contest<View> extends Match<View> {
  /** For how long nothing had happened in it when it was fetched. */
  idleMs: number;
}

export interface Contests<View> {
  /** Undefined until they are known, and again while the club cannot be asked. */
  matches: readonly Contest<View>[] | undefined;
  error: Error | null;
}

/** The player's unfinished matches of a game against other people, on any device: those that a page must not help with. */
export function useContests<View>(game: string): Contests<View> {
  const me = useMe();
  const queries = useQueryClient();
  const fetchMatch = ({ id }: MatchSummary) =>
    queries.fetchQuery({
      queryKey: ['contest', id],
      queryFn: () => contest<View>(id),
      staleTime: ({ state }) => (state.data?.pace === 'days' ? DAYS_STALE_MS : 0),
      retry: false,
    });
  const query = useQuery({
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
  if (me === null) return { matches: [], error: null };
  // The query keeps its last answer through a failure, when a match may have begun since.
  const error = query.error ?? query.failureReason;
  return { matches: error ? undefined : query.data, error };
}

async function unfinished(game: string, cursor?: string): Promise<MatchSummary[]> {
  const response = await lookOn('GET /me/matches', { game, cursor, limit: 100 });
  const { matches, nextCursor }: ReplyOf<Api['matches']['unfinished']> = await response.json();
  return nextCursor ? [...matches, ...(await unfinished(game, nextCursor))] : matches;
}

async function contest<View>(id: string): Promise<Contest<View>> {
  const response = await lookOn('GET /matches/{id}', { id });
  const { changedAt, ...match }: Match<View> & { changedAt?: string } = await response.json();
  // By the club's clock, since the device's may be hours out.
  const now = Date.parse(response.headers.get('date') ?? '');
  return { ...match, idleMs: now - Date.parse(changedAt ?? '') || 0 };
}

/** An ordinary request would keep a player who has walked away from their match from ever running out of grace. */
function lookOn(endpoint: Endpoint, input: object): Promise<Response> {
  const { method, path } = requestFor(endpoint, input);
  return client.transport.fetch(method, path, { headers: { [PASSIVE_HEADER]: '1' } });
}
