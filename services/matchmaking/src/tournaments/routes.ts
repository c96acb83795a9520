import { api, Problem } from '@ludoteca/protocol';
import { type App, type Caller, serve } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { limitRequests } from '../players';
import type { TopicTable } from '../socket/topic';
import { newestFirst, rowId } from '../store/rows';
import { ensureSeen, isKeptOut, seenBy } from './access';
import { type Director, tournamentFeed, type Work } from './director';
import { candidateOf, changeEntry, comeBack, ensureEntrant, enter, entrantOf, withdraw } from './entries';
import { fileOf } from './files';
import { Reader } from './reader';
import { fromRow, readHead, readTournament, WITH_ENTRANTS } from './tournament-store';
import { playersOf, summaryOf, winnersOf } from './views';

const STATUSES = { current: ['sign-up', 'running'], past: ['finished', 'cancelled'] };

export function serveTournaments(app: App, lobby: Lobby, director: Director): TopicTable {
  const { kit, db } = lobby;
  const reader = new Reader(lobby);

  serve(app, api.tournaments.list, async ({ caller, query }) => {
    const filter = {
      status: { in: query.when && STATUSES[query.when] },
      ...(query.groupId && { groupIds: { has: query.groupId } }),
      ...seenBy(caller),
    };
    const { rows, nextCursor } = await newestFirst(query, ({ where, ...order }) =>
      db.tournament.findMany({ where: { ...where, ...filter }, include: WITH_ENTRANTS, ...order }),
    );
    const heads = rows.map(fromRow);
    const players = await playersOf(kit, heads.flatMap(winnersOf));
    return { tournaments: heads.map((head) => summaryOf(head, players)), nextCursor };
  });

  serve(app, api.tournaments.own, async ({ caller }) => {
    const entries = await db.entrant.findMany({
      where: {
        userId: caller.id,
        withdrawn: false,
        removed: false,
        tournament: { status: { in: STATUSES.current }, ...seenBy(caller) },
      },
      orderBy: { tournamentId: 'desc' },
    });
    const tournaments = entries.map(async ({ tournamentId, seed }) => {
      const { view } = await reader.read(tournamentId, caller);
      const open = view.pairings.filter(({ seeds, result }) => !result && seeds.includes(seed));
      return { ...view, next: open.find(({ status }) => status !== 'later') ?? open[0] ?? null };
    });
    return { tournaments: await Promise.all(tournaments) };
  });

  serve(app, api.tournaments.get, async ({ caller, params, reply }) => {
    const { view, json } = await reader.read(rowId(params.id, 'tournament'), caller);
    reply.type('application/json; charset=utf-8').serializer(() => json);
    return view;
  });

  serve(app, api.tournaments.download, async ({ caller, params, reply }) => {
    const tournament = await readTournament(db, rowId(params.id, 'tournament'));
    ensureSeen(caller, tournament);
    const { type, text } = await fileOf(kit, tournament, params.file, caller);
    const disposition = `attachment; filename="tournament-${tournament.id}-${params.file}"`;
    reply.type(`${type}; charset=utf-8`).header('content-disposition', disposition);
    return text;
  });

  async function changeOwn(caller: Caller, id: string, work: Work): Promise<void> {
    await limitRequests(kit, caller.id);
    await director.change(rowId(id, 'tournament'), (tournament, ...rest) => {
      ensureSeen(caller, tournament);
      return work(tournament, ...rest);
    });
  }

  serve(app, api.tournaments.enter, async ({ caller, params, body }) => {
    await limitRequests(kit, caller.id);
    const head = await readHead(db, rowId(params.id, 'tournament'));
    ensureSeen(caller, head);
    if (isKeptOut(caller, head)) throw new Problem(403, 'class-only', 'You play only within your class.');
    const candidate = await candidateOf(lobby, head, caller, body.groupId);
    await director.change(head.id, async (tournament, tx) => {
      await enter(lobby, tx, tournament, [candidate]);
      comeBack(ensureEntrant(tournament, caller.id));
    });
  });

  serve(app, api.tournaments.changeEntry, ({ caller, params, body }) =>
    changeOwn(caller, params.id, (tournament) =>
      changeEntry(tournament, ensureEntrant(tournament, caller.id), body, 'player'),
    ),
  );

  serve(app, api.tournaments.withdraw, ({ caller, params }) =>
    changeOwn(caller, params.id, (tournament) => {
      const entrant = entrantOf(tournament, caller.id);
      if (entrant) withdraw(tournament, entrant);
    }),
  );

  return {
    async 'tournament:'(caller, text) {
      const id = rowId(text, 'tournament');
      await reader.read(id, caller);
      return {
        feed: tournamentFeed(id),
        async snapshot() {
          const { view } = await reader.read(id, caller);
          return [{ id: view.id, revision: view.revision }];
        },
      };
    },
  };
}
