import { usersOf } from '@ludoteca/engine';
import type { JobHandlers } from '@ludoteca/service-kit';
import type { Lobby } from './lobby';
import { rememberMatch } from './match-facts';
import { release } from './starts/claims';
import { commit } from './store/change';
import { tell } from './store/events';
import type { Director } from './tournaments/director';

/** What the lobby does on hearing of a match. What needs only Redis comes first, so that it goes on without Postgres. */
export function matchEventHandlers({ kit, starter }: Lobby, director: Director): JobHandlers {
  return {
    async 'match.started'({ match }) {
      await starter.onStarted(match.id);
      await director.hear(match);
    },
    'match.paused': ({ match }) =>
      commit(kit.redis, { writes: usersOf(match).map((userId) => tell(userId, { type: 'queue' })) }),
    async 'match.settled'(settled) {
      const { match } = settled;
      await rememberMatch(kit, match);
      for (const userId of usersOf(match)) await release(kit, userId, ({ matchId }) => matchId === match.id);
      await director.hear(match, settled);
    },
    'match.voided': ({ matchId }) => director.hearVoided(matchId),
  };
}
