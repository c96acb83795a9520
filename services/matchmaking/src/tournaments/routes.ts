import { api, Problem } from '@ludoteca/protocol';
import { type App, isSheltered, serve } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { limitRequests } from '../players';
import type { TopicTable } from '../socket/topic';
import { newestFirst, rowId } from '../store/rows';
import { enter, withdraw } from './entries';
import { changeTournament, fromRow, readTournament, tournamentFeed, WITH_ENTRANTS } from './tournament-store';
import { describeTournament } from './views';

const STATUSES = { current: ['sign-up', 'running'], past: ['finished', 'cancelled'] };

export function serveTournaments(app: App, lobby: Lobby): TopicTable {
  const { kit, db } = lobby;

  serve(app, api.tournaments.list, async ({ query }) => {
    const status = { in: query.when && STATUSES[query.when] };
    const { rows, nextCursor } = await newestFirst(query, ({ where, ...order }) =>
      db.tournament.findMany({ where: { ...where, status }, include: WITH_ENTRANTS, ...order }),
    );
    return { tournaments: await Promise.all(rows.map((row) => describeTournament(kit, fromRow(row)))), nextCursor };
  });
  serve(app, api.tournaments.get, async ({ params }) =>
    describeTournament(kit, await readTournament(db, rowId(params.id, 'tournament'))),
  );
  serve(app, api.tournaments.enter, async ({ caller, params }) => {
    await limitRequests(kit, caller.id);
    if (isSheltered(caller)) throw new Problem(403, 'class-only', 'You play only within your class.');
    await enter(lobby, rowId(params.id, 'tournament'), caller.id);
  });
  serve(app, api.tournaments.withdraw, async ({ caller, params }) => {
    await limitRequests(kit, caller.id);
    await changeTournament(lobby, rowId(params.id, 'tournament'), (tournament, tx) =>
      withdraw(tournament, tx, caller.id),
    );
  });

  return {
    async 'tournament:'(_, text) {
      const id = rowId(text, 'tournament');
      return {
        feed: tournamentFeed(id),
        async snapshot() {
          const rows = await db.tournament.findMany({ where: { id }, select: { revision: true } });
          return rows.map(({ revision }) => ({ id: String(id), revision }));
        },
      };
    },
  };
}
