import { randomUUID } from 'node:crypto';
import type { Group, User } from '@ludoteca/db';
import { type NewPupil, Problem } from '@ludoteca/protocol';
import { notFound, type UserCard } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { issuePassword } from '../auth/issued-passwords';
import { replacePassword } from '../auth/reset';
import { insertUser, type UserEdit } from '../users/edit';
import { ensureClass, ensureNotArchived, ensureRuns } from './access';
import { type GroupEdit, runGroup } from './edit';
import { getGroup } from './groups';
import { makeUpName } from './made-up-names';

/** A whole year of a large school. It bounds the accounts that one leader can make. */
const MAX_CLASS_SIZE = 500;

/** A request to one of the routes under `/groups/{id}/pupils/{userId}`. */
interface PupilCall<Body = unknown> {
  caller: UserCard;
  params: { id: string; userId: string };
  body: Body & { reason?: string };
}

/** All are made, or none. */
export async function addPupils(
  accounts: Accounts,
  caller: UserCard,
  groupId: string,
  { pupils, reason }: { pupils: { realName: string }[]; reason?: string },
): Promise<NewPupil[]> {
  await classRunBy(accounts, caller, groupId);
  const entries: { realName: string; password: string; passwordHash: string }[] = [];
  // One at a time, which leaves the hashing threads free for people who are signing in.
  for (const { realName } of pupils) entries.push({ realName, ...(await issuePassword(accounts)) });

  return runGroup(accounts, caller, groupId, async (edit) => {
    const added: NewPupil[] = [];
    for (const { realName, password, passwordHash } of entries) {
      const pupil = await insertPupil(edit, { realName, passwordHash });
      await edit.audit(caller, { action: 'pupil.create', target: { type: 'user', id: pupil.id }, reason });
      added.push({ id: pupil.id, name: pupil.name, realName: pupil.realName ?? realName, password });
    }
    return added;
  });
}

/** A new account in the class, under a made-up name. */
export async function insertPupil(
  edit: GroupEdit,
  {
    realName,
    email = null,
    ...rest
  }: { realName: string; passwordHash: string } & Partial<Pick<User, 'email' | 'signInName'>>,
): Promise<User> {
  const { tx, group } = edit;
  ensureClass(group);
  ensureNotArchived(group);
  if ((await tx.membership.count({ where: { groupId: group.id } })) >= MAX_CLASS_SIZE) {
    throw new Problem(409, 'class-full', `A class holds at most ${MAX_CLASS_SIZE} people.`, {
      values: { limit: MAX_CLASS_SIZE },
    });
  }
  const names = { name: await makeUpName(tx), realName: tidy(realName) };
  const pupil = await insertUser(tx, randomUUID(), { ...names, ...rest, pupil: true, email });
  await edit.setRole(pupil.id, 'member');
  return pupil;
}

export function changeRealName(accounts: Accounts, call: PupilCall<{ realName: string }>): Promise<void> {
  return editPupil(accounts, call, 'pupil.rename', (pupil) => pupil.update({ realName: tidy(call.body.realName) }));
}

export function giveNewPassword(accounts: Accounts, call: PupilCall): Promise<string> {
  return editPupil(accounts, call, 'pupil.password', async (pupil) => {
    const { password, passwordHash } = await issuePassword(accounts);
    await replacePassword(pupil, passwordHash);
    return password;
  });
}

export function mutePupil(accounts: Accounts, call: PupilCall<{ minutes: number }>): Promise<void> {
  const mutedUntil = new Date(Date.now() + call.body.minutes * 60_000);
  return editPupil(accounts, call, 'user.mute', async (pupil) => {
    if (mutedUntil > (pupil.user.mutedUntil ?? 0)) await pupil.update({ mutedUntil });
  });
}

/** Only a pupil's account is in its leaders' hands, not that of an ordinary member who was put in the class. */
export function editPupil<Result>(
  accounts: Accounts,
  { caller, params: { id, userId }, body: { reason } }: PupilCall,
  action: string,
  work: (pupil: UserEdit) => Promise<Result>,
): Promise<Result> {
  return runGroup(accounts, caller, id, async (edit) => {
    ensureClass(edit.group);
    ensureNotArchived(edit.group);
    const pupil = (await edit.roleOf(userId)) ? await edit.editUser(userId) : null;
    if (!pupil?.user.pupil) throw notFound('pupil');
    await edit.audit(caller, { action, target: { type: 'user', id: userId }, reason });
    return work(pupil);
  });
}

/** For work that is too slow to do under a lock, or for just anyone. */
export async function classRunBy({ db }: Accounts, caller: UserCard, id: string): Promise<Group> {
  const group = await getGroup(db, id);
  ensureRuns(caller, group);
  ensureClass(group);
  ensureNotArchived(group);
  return group;
}

function tidy(realName: string): string {
  return realName.normalize('NFC').replace(/\s+/gu, ' ').trim();
}
