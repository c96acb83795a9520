import { api, internal } from '@ludoteca/protocol';
import { type App, serve } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { ensureVisible } from './access';
import { changeGroup } from './changes';
import { editGroup, runGroup } from './edit';
import { createGroup, findGroups, getGroup, groupOf, groupsOfUser } from './groups';
import { listMembers, removeMember, setMember } from './members';
import { releaseClass } from './protection';
import { addPupils, changeRealName, giveNewPassword, mutePupil } from './pupils';

export function serveGroups(app: App, accounts: Accounts): void {
  const { db } = accounts;
  const routes = api.groups;

  serve(app, routes.own, async ({ caller }) => ({
    groups: (await groupsOfUser(db, caller.id)).map((group) => groupOf(group, caller)),
  }));
  serve(app, routes.get, async ({ caller, params }) => {
    const group = await getGroup(db, params.id);
    ensureVisible(caller, group);
    return groupOf(group, caller);
  });
  serve(app, routes.change, async ({ caller, params, body }) => {
    await runGroup(accounts, caller, params.id, (edit) => changeGroup(edit, caller, body));
    return groupOf(await getGroup(db, params.id), caller);
  });

  serve(app, routes.members, async ({ caller, params }) => {
    ensureVisible(caller, await getGroup(db, params.id));
    return { members: await listMembers(db, caller, params.id) };
  });
  serve(app, routes.setMember, ({ caller, params: { id, userId }, body }) =>
    runGroup(accounts, caller, id, (edit) => setMember(edit, caller, { ...body, userId })),
  );
  serve(app, routes.removeMember, ({ caller, params: { id, userId }, query }) =>
    editGroup(accounts, id, (edit) => removeMember(edit, caller, { ...query, userId })),
  );

  serve(app, routes.addPupils, async ({ caller, params, body }) => ({
    pupils: await addPupils(accounts, caller, params.id, body),
  }));
  serve(app, api.lessons.mute, (call) => mutePupil(accounts, call));
  serve(app, routes.changePupil, (call) => changeRealName(accounts, call));
  serve(app, routes.newPassword, async (call) => ({ password: await giveNewPassword(accounts, call) }));

  serve(app, api.adminGroups.list, async ({ caller, query }) => {
    const { rows, nextCursor } = await findGroups(db, query);
    return { groups: rows.map((group) => groupOf(group, caller)), nextCursor };
  });
  serve(app, api.adminGroups.create, async ({ caller, body }) =>
    groupOf(await db.$transaction((tx) => createGroup(tx, caller, body)), caller),
  );

  serve(app, api.adminGroups.release, ({ caller, params, body }) =>
    editGroup(accounts, params.id, (edit) => releaseClass(edit, caller, body.reason)),
  );

  serve(app, internal.group, async ({ params }) => ({
    ...groupOf(await getGroup(db, params.id), null),
    members: await db.membership.findMany({ where: { groupId: params.id }, select: { userId: true, role: true } }),
  }));
}
