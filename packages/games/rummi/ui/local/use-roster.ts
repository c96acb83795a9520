import { type Client, Problem } from '@ludoteca/client';
import type { Match } from '@ludoteca/protocol';
import { type SaveSlot, useAction, useClient, useEditSave, useSave } from '@ludoteca/ui';
import { type UseMutationResult, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { RummiView } from '../../rules';
import { countMatch, EMPTY_ROSTER, type EndedMatch, type Roster, rosterSchema } from './roster';

const ROSTER: SaveSlot<Roster> = {
  game: 'rummi',
  slot: 'local-players',
  read: (stored) => (stored === undefined ? EMPTY_ROSTER : rosterSchema.parse(stored)),
};

export function useRoster(enabled = true): UseQueryResult<Roster> {
  return useSave(ROSTER, { enabled });
}

export function useRosterChange(): UseMutationResult<Roster, Error, (roster: Roster) => Roster> {
  const editSave = useEditSave();
  return useAction((change: (roster: Roster) => Roster) => editSave(ROSTER, change));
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
