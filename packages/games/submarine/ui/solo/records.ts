import type { ArchivedMatch, BoardEntry } from '@ludoteca/protocol';
import { useClient, useMe } from '@ludoteca/ui';
import { skipToken, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { GAME } from '../text';

interface Records {
  record: BoardEntry | null;
  own: BoardEntry | null;
}

export function useRecords(board: string | null): UseQueryResult<Records> {
  const client = useClient();
  async function fetchRecords(board: string): Promise<Records> {
    const { entries, me } = await client.leaderboards.get({ game: GAME, kind: 'time', board, limit: 1 });
    return { record: entries[0] ?? null, own: me };
  }
  return useQuery({
    queryKey: [GAME, 'records', board],
    queryFn: board ? () => fetchRecords(board) : skipToken,
    staleTime: 0,
  });
}

/** Where a time stands on a board. Ask once its match has settled, when the rivals' times are there too. */
export function useRecordRank(board: string, timeMs: number, settled: boolean): UseQueryResult<number> {
  const client = useClient();
  return useQuery({
    queryKey: [GAME, 'rank', board, timeMs],
    enabled: settled,
    queryFn: async () => (await client.leaderboards.rankOf({ game: GAME, kind: 'time', board, value: timeMs })).rank,
  });
}

/** What a finished match paid, once the club has counted it. */
export function useSettlement(id: string): ArchivedMatch | null {
  const client = useClient();
  const { data } = useQuery({
    queryKey: [GAME, 'settlement', id],
    queryFn: async () => (await client.stats.result({ id })).match,
    refetchInterval: ({ state }) => !state.data && 1000,
  });
  return data ?? null;
}

export function useTallies(): UseQueryResult<Record<string, number>> {
  const [client, me] = [useClient(), useMe()];
  return useQuery({
    queryKey: [GAME, 'tallies', me?.id],
    enabled: me !== undefined,
    queryFn: async () => (me && (await client.stats.ofUser({ name: me.name })).games[GAME]?.tallies) ?? {},
  });
}
