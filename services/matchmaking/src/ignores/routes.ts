import { api, ignoredSchema, internal } from '@ludoteca/protocol';
import { type App, callService, serve } from '@ludoteca/service-kit';
import type { Challenges } from '../challenges/challenges';
import type { Lobby } from '../lobby';
import { ensureSomeoneElse, findPlayers, getPlayer, limitRequests } from '../players';
import type { Tables } from '../tables/tables';

export function serveIgnores(
  app: App,
  { kit, db, ignores }: Lobby,
  { tables, challenges }: { tables: Tables; challenges: Challenges },
): void {
  serve(app, api.ignored.list, async ({ caller }) => {
    const rows = await db.ignore.findMany({ where: { userId: caller.id }, orderBy: { createdAt: 'desc' } });
    const players = await findPlayers(
      kit,
      rows.map(({ otherId }) => otherId),
    );
    const ignored = rows.flatMap(({ otherId, level }) => {
      const player = players.get(otherId);
      return player ? ignoredSchema.parse({ player, level }) : [];
    });
    return { ignored };
  });

  serve(app, api.ignored.set, async ({ caller, params: { userId: otherId }, body: { level } }) => {
    ensureSomeoneElse(caller.id, otherId);
    await limitRequests(kit, caller.id);
    await getPlayer(kit, otherId);
    await ignores.set(caller.id, otherId, level);
    if (level !== 'blocked') return;
    await tables.part(caller.id, otherId);
    await challenges.endAll(caller.id, ({ from, to }) => from.id === otherId || to.id === otherId);
    await callService(kit.config, internal.endFriendship, { userId: caller.id, otherId });
  });

  serve(app, api.ignored.remove, async ({ caller, params }) => {
    await limitRequests(kit, caller.id);
    await ignores.set(caller.id, params.userId, null);
  });

  serve(app, internal.blocked, async ({ params }) => ({
    blocked: await ignores.keepsApart(params.userId, [params.otherId]),
  }));
}
