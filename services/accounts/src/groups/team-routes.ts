import { api, candidacySchema } from '@ludoteca/protocol';
import { type App, isSheltered, serve } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { ensureRuns } from './access';
import { decline, invite, join } from './candidates';
import { editGroup, runGroup } from './edit';
import { COUNTED, findGroups, getGroup, groupOf } from './groups';
import { closeTeam, foundTeam } from './teams';

const WAITING = { status: { not: null } } as const;

export function serveTeams(app: App, accounts: Accounts): void {
  const { db } = accounts;
  const routes = api.teams;

  serve(app, routes.list, async ({ caller, query }) => {
    if (isSheltered(caller)) return { teams: [], nextCursor: null };
    const { rows, nextCursor } = await findGroups(db, { ...query, kind: 'team' });
    return { teams: rows.map((team) => groupOf(team, caller)), nextCursor };
  });
  serve(app, routes.found, async ({ caller, body }) => ({
    ...groupOf(await getGroup(db, await foundTeam(accounts, caller, body)), null),
    role: 'leader' as const,
  }));
  serve(app, routes.close, ({ caller, params }) =>
    runGroup(accounts, caller, params.id, (edit) => closeTeam(edit, caller)),
  );

  serve(app, routes.pending, async ({ caller }) => {
    if (isSheltered(caller)) return { candidacies: [] };
    const rows = await db.candidate.findMany({
      where: { userId: caller.id, ...WAITING },
      include: { group: { include: COUNTED } },
      orderBy: { since: 'asc' },
    });
    return {
      candidacies: rows.map(({ group, status }) => ({
        team: groupOf(group, caller),
        status: candidacySchema.parse(status),
      })),
    };
  });
  serve(app, routes.candidates, async ({ caller, params }) => {
    ensureRuns(caller, await getGroup(db, params.id));
    const rows = await db.candidate.findMany({
      where: { groupId: params.id, ...WAITING },
      include: { user: { select: { name: true } } },
      orderBy: { since: 'asc' },
    });
    return {
      candidates: rows.map(({ userId, user: { name }, status, since }) => ({
        userId,
        name,
        status: candidacySchema.parse(status),
        since: since.toISOString(),
      })),
    };
  });
  serve(app, routes.join, async ({ caller, params }) => ({ status: await join(accounts, caller, params.id) }));
  serve(app, routes.invite, async ({ caller, params }) => ({ status: await invite(accounts, caller, params) }));
  serve(app, routes.decline, ({ caller, params: { id, userId } }) =>
    editGroup(accounts, id, (edit) => decline(edit, caller, userId)),
  );
}
