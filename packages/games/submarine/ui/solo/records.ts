import type { BoardEntry, Settlement } from '@ludoteca/protocol';
import { useClient, useMe } from '@ludoteca/ui';
import { skipToken, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { GAME } from '../text';

export interface BestTime {
  timeMs: number;
  matchId: string;
  userId: string;
  name: string;
  /** Null for a guest, whom no board lists. */
  rank: number | null;
}

export function useRecords(board: string | null): UseQueryResult<Record<'record' | 'own', BestTime | null>> {
  const [client, me] = [useClient(), useMe()];
  async function fetchRecords(board: string) {
    const { entries, me: listed } = await client.leaderboards.get({ game: GAME, kind: 'time', board, limit: 1 });
    const unlisted = me && !listed ? (await client.stats.bestTimes({ game: GAME })).records : [];
    const own = unlisted.find((best) => best.board === board);
    return {
      record: bestTimeOf(entries[0]),
      own: me && own ? { ...own, userId: me.id, name: me.name, rank: null } : bestTimeOf(listed),
    };
  }
  return useQuery({
    queryKey: [GAME, 'records', board, me?.id],
    queryFn: board && me !== undefined ? () => fetchRecords(board) : skipToken,
  });
}

function bestTimeOf(entry: BoardEntry | null | undefined): BestTime | null {
  return entry?.matchId ? { ...entry, timeMs: entry.value, matchId: entry.matchId } : null;
}

/** What a finished match paid, once the club has counted it. */
export function useSettlement(id: string): Settlement | null {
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
