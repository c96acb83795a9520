import type { JobData } from '@ludoteca/protocol';
import type { AddJob } from '@ludoteca/service-kit/database';
import { hasLeft, type TournamentHead } from './tournament';
import { winnersOf } from './views';

type Stage = JobData<'tournament.reached'>['stage'];

const STAGES = { 'sign-up': 'announced', running: 'starting', finished: 'finished', cancelled: 'cancelled' } as const;

/** For the notices that players get. By default, the stage is the one that its status has just reached. */
export function spreadNews(
  addJob: AddJob,
  tournament: TournamentHead,
  stage: Stage = STAGES[tournament.status],
): Promise<void> {
  const { id, name, game, startsAt, groupIds, entrants } = tournament;
  const concerned = stage === 'finished' ? winnersOf(tournament) : entrants.filter((entrant) => !hasLeft(entrant));
  return addJob('tournament.reached', {
    stage,
    tournament: { id: String(id), name, game, startsAt: startsAt?.toISOString() ?? null, groupIds },
    userIds: concerned.flatMap(({ userId, walkInName }) => (userId && !walkInName ? userId : [])),
  });
}
