'use client';

import { ANONYMOUS, type Entrant, type Pairing, type Tournament } from '@ludoteca/protocol';
import { Loaded, useClient } from '@ludoteca/ui';
import { useQueries } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { createContext, type ReactElement, type ReactNode, use } from 'react';
import { gameStyle } from '../games/look';
import { membersQuery } from '../groups/queries';
import { useOrganises } from './organisers';
import { boardsOf } from './pairings';
import { useTournament } from './use-tournament';

export interface Roster {
  entrantAt(seed: number | null): Entrant | undefined;
  nameOf(entrant: Entrant): string;
  nameAt(seed: number | null): string;
  boardOf(pairing: Pairing): number | undefined;
}

const RosterContext = createContext<Roster | null>(null);

export function useRoster(): Roster {
  const roster = use(RosterContext);
  if (!roster) throw new Error('useRoster needs a WithTournament around it.');
  return roster;
}

interface WithTournamentProps {
  id: string;
  /** Calls pupils by their real names, for an organiser who may know them. Never for a page that others look at. */
  realNames?: boolean;
  children: (tournament: Tournament) => ReactNode;
}

export function WithTournament({ id, realNames = false, children }: WithTournamentProps): ReactElement {
  const query = useTournament(id);
  return (
    <div
      style={query.data && gameStyle(query.data.game)}
      className={query.data ? undefined : 'm-auto w-full max-w-lg p-4'}
    >
      <Loaded query={query}>
        {(tournament) => (
          <WithRoster tournament={tournament} realNames={realNames}>
            {children(tournament)}
          </WithRoster>
        )}
      </Loaded>
    </div>
  );
}

function WithRoster(props: { tournament: Tournament; realNames: boolean; children: ReactNode }): ReactElement {
  const { tournament, realNames, children } = props;
  const t = useTranslations('tournaments');
  const client = useClient();
  const groups = useOrganises(tournament) && realNames ? tournament.groups : [];
  const lists = useQueries({ queries: groups.map(({ id }) => membersQuery(client, id)) });
  const known = new Map(lists.flatMap(({ data = [] }) => data.map(({ userId, realName }) => [userId, realName])));
  const bySeed = new Map(tournament.entrants.map((entrant) => [entrant.seed, entrant]));
  const boards = boardsOf(tournament);

  const entrantAt: Roster['entrantAt'] = (seed) => (seed === null ? undefined : bySeed.get(seed));
  const nameOf: Roster['nameOf'] = ({ player }) =>
    player && player.name !== ANONYMOUS ? (known.get(player.id) ?? player.name) : t('anonymous');
  const nameAt: Roster['nameAt'] = (seed) => {
    const entrant = entrantAt(seed);
    return entrant ? nameOf(entrant) : '–';
  };
  const boardOf: Roster['boardOf'] = ({ number }) => boards.get(number);
  return <RosterContext value={{ entrantAt, nameOf, nameAt, boardOf }}>{children}</RosterContext>;
}
