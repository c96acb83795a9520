import type { Candidate } from '@ludoteca/db';
import { type Candidacy, internal, type News, Problem } from '@ludoteca/protocol';
import { callService, isSheltered, limitRate, mayMeet, notFound, type UserCard } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { readCards } from '../users/cards';
import { ensureNotArchived, ensureRuns, ensureVisible } from './access';
import { editGroup, type GroupEdit, runGroup } from './edit';
import { joiningOf } from './settings';
import { ensureTeam } from './teams';

const MAX_TEAM_SIZE = 1000;
/** Every request reads its caller's card, which lists their groups. */
const MAX_TEAMS_JOINED = 30;
const MAX_CANDIDATES = 200;
const APPROACHES = { max: 120, perSeconds: 3600, of: 'team requests and invitations' };

// Someone is in a team once both sides want it. An open team wants everybody but those whom it has taken out.

export async function join(accounts: Accounts, caller: UserCard, teamId: string): Promise<'member' | 'asked'> {
  await limitRate(accounts.kit.redis, caller.id, APPROACHES);
  return editGroup(accounts, teamId, async (edit) => {
    ensureVisible(caller, edit.group);
    ensureTeam(edit.group);
    ensureNotArchived(edit.group);
    if (await edit.roleOf(caller.id)) return 'member';
    const candidate = await candidateOf(edit, caller.id);
    const joining = joiningOf(edit.group);
    if (candidate?.status === 'invited' || (joining === 'open' && !candidate?.wasRemoved)) {
      return admit(edit, caller, caller.id);
    }
    if (joining === 'invitation')
      throw new Problem(403, 'invitation-only', 'This team takes only those whom it invites.');
    return propose(edit, caller, caller.id, 'asked');
  });
}

export async function invite(
  accounts: Accounts,
  caller: UserCard,
  { id, userId }: { id: string; userId: string },
): Promise<'member' | 'invited'> {
  await limitRate(accounts.kit.redis, caller.id, APPROACHES);
  const { blocked } = await callService(accounts.config, internal.blocked, { userId: caller.id, otherId: userId });
  return runGroup(accounts, caller, id, async (edit) => {
    ensureTeam(edit.group);
    ensureNotArchived(edit.group);
    const user = (await readCards(edit.tx, [userId])).get(userId);
    if (!user) throw notFound('user');
    if (await edit.roleOf(userId)) return 'member';
    if (blocked || user.guest || isSheltered(user) || !mayMeet(caller, user)) {
      throw new Problem(403, 'cannot-invite', 'You cannot invite this player.');
    }
    const hasAsked = (await candidateOf(edit, userId))?.status === 'asked';
    return hasAsked ? admit(edit, caller, userId) : propose(edit, caller, userId, 'invited');
  });
}

export async function decline(edit: GroupEdit, caller: UserCard, userId: string): Promise<void> {
  (userId === caller.id ? ensureVisible : ensureRuns)(caller, edit.group);
  ensureTeam(edit.group);
  await takeBackNotices(edit, userId);
  const where = { groupId: edit.group.id, userId };
  await edit.tx.candidate.deleteMany({ where: { ...where, wasRemoved: false } });
  await edit.tx.candidate.updateMany({ where, data: { status: null } });
}

function candidateOf({ tx, group }: GroupEdit, userId: string): Promise<Candidate | null> {
  return tx.candidate.findFirst({ where: { groupId: group.id, userId } });
}

async function propose<Status extends Candidacy>(
  edit: GroupEdit,
  actor: UserCard,
  userId: string,
  status: Status,
): Promise<Status> {
  if ((await candidateOf(edit, userId))?.status === status) return status;
  const { candidate } = edit.tx;
  const key = { groupId: edit.group.id, userId };
  if ((await candidate.count({ where: { groupId: key.groupId, status, userId: { not: userId } } })) >= MAX_CANDIDATES) {
    throw new Problem(409, 'too-many-candidates', 'Too many people are waiting to join this team.');
  }
  await candidate.upsert({
    where: { groupId_userId: key },
    create: { ...key, status },
    update: { status, since: new Date() },
  });
  const type = status === 'asked' ? 'team-request' : 'team-invitation';
  const news: News = { type, otherId: actor.id, groupId: key.groupId, title: edit.group.name };
  await tell(edit, status === 'asked' ? await leadersOf(edit) : [userId], userId, news);
  return status;
}

async function leadersOf({ tx, group }: GroupEdit): Promise<string[]> {
  return (await tx.membership.findMany({ where: { groupId: group.id, role: 'leader' } })).map(({ userId }) => userId);
}

function tell({ addJob, group }: GroupEdit, userIds: string[], candidateId: string, news: News | null): Promise<void> {
  return addJob('notice.sent', { userIds, subject: `team:${group.id}:${candidateId}`, news, at: Date.now() });
}

async function takeBackNotices(edit: GroupEdit, userId: string): Promise<void> {
  if ((await candidateOf(edit, userId))?.status) await tell(edit, [userId, ...(await leadersOf(edit))], userId, null);
}

async function admit(edit: GroupEdit, actor: UserCard, userId: string): Promise<'member'> {
  const { membership } = edit.tx;
  await edit.editUser(userId);
  if ((await membership.count({ where: { groupId: edit.group.id } })) >= MAX_TEAM_SIZE) {
    throw new Problem(409, 'team-full', `A team holds at most ${MAX_TEAM_SIZE} people.`);
  }
  if ((await membership.count({ where: { userId, group: { kind: 'team' } } })) >= MAX_TEAMS_JOINED) {
    throw new Problem(409, 'too-many-teams', `A member can be in ${MAX_TEAMS_JOINED} teams.`);
  }
  await takeBackNotices(edit, userId);
  await edit.setRole(userId, 'member');
  await edit.audit(actor, {
    action: 'group.set-member',
    target: { type: 'user', id: userId },
    details: { role: 'member' },
  });
  return 'member';
}
