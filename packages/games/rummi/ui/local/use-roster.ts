import { type Client, Problem } from '@ludoteca/client';
import type { Match } from '@ludoteca/protocol';
import { useAction, useClient, useEnsureUser, useMe } from '@ludoteca/ui';
import { type UseMutationResult, type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { RummiView } from '../../rules';
import { countMatch, EMPTY_ROSTER, type EndedMatch, type Roster, rosterSchema } from './roster';

const SLOT = { game: 'rummi', slot: 'local-players' };
const ATTEMPTS = 5;
const keyFor = (userId: string | undefined): unknown[] => ['rummi', 'roster', userId];

async function load(client: Client): Promise<{ roster: Roster; etag: string | null }> {
  const save = await client.saves.get(SLOT);
  return { roster: save ? rosterSchema.parse(save.data) : EMPTY_ROSTER, etag: save?.etag ?? null };
}

/** Reads, changes and writes the save, starting again if another tab wrote it meanwhile. */
async function store(client: Client, change: (roster: Roster) => Roster): Promise<Roster> {
  for (let attempt = 1; ; attempt++) {
    const { roster, etag } = await load(client);
    const data = change(roster);
    try {
      if (data !== roster) await client.saves.put({ ...SLOT, data, etag });
      return data;
    } catch (error) {
      if (!(error instanceof Problem && error.status === 412) || attempt === ATTEMPTS) throw error;
    }
  }
}

export function useRoster(enabled = true): UseQueryResult<Roster> {
  const client = useClient();
  const me = useMe();
  return useQuery({
    queryKey: keyFor(me?.id),
    queryFn: async () => (me ? (await load(client)).roster : EMPTY_ROSTER),
    enabled: enabled && me !== undefined,
  });
}

export function useRosterChange(): UseMutationResult<Roster, Error, (roster: Roster) => Roster> {
  const client = useClient();
  const ensureUser = useEnsureUser();
  const queries = useQueryClient();
  return useAction(async (change: (roster: Roster) => Roster) => {
    const queryKey = keyFor((await ensureUser()).id);
    const roster = await store(client, change);
    await queries.cancelQueries({ queryKey });
    queries.setQueryData(queryKey, roster);
    return roster;
  });
}

/** Shows local players by their own names, and counts their match when it ends. */
export function useSeatNames(match: Match, names: readonly string[]): readonly string[] {
  const roster = useRoster(match.ownSeats.length > 1).data;
  const { mutate } = useRosterChange();
  const labelled = roster?.matches.find(({ id }) => id === match.id);
  const uncounted = labelled?.counted === false && match.status !== 'active' ? match : null;
  useEffect(() => {
    if (uncounted) mutate((latest) => countMatch(latest, uncounted as Match<RummiView>));
  }, [uncounted, mutate]);
  return names.map((name, seat) => roster?.players.find(({ id }) => id === labelled?.seats[seat])?.name ?? name);
}

/** The roster's unfinished matches. Any that turn out to have ended unseen are counted on the way. */
export function useUnfinished(roster: Roster): Roster['matches'] {
  const client = useClient();
  const { mutateAsync } = useRosterChange();
  const open = roster.matches.filter(({ counted }) => !counted);
  useQuery({
    queryKey: ['rummi', 'unfinished', ...open.map(({ id }) => id)],
    async queryFn() {
      const ended = (await Promise.all(open.map(({ id }) => endOf(client, id)))).filter((match) => match !== null);
      if (ended.length > 0) await mutateAsync((latest) => ended.reduce(countMatch, latest));
      return null;
    },
  });
  return open;
}

async function endOf(client: Client, id: string): Promise<EndedMatch | null> {
  try {
    const match = (await client.matches.get({ id })) as Match<RummiView>;
    return match.status === 'active' ? null : match;
  } catch (error) {
    if (error instanceof Problem && error.status === 404) return { id };
    throw error;
  }
}
