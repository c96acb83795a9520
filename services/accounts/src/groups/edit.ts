import type { Group, Transaction } from '@ludoteca/db';
import type { GroupRole } from '@ludoteca/protocol';
import { notFound, type UserCard } from '@ludoteca/service-kit';
import type { AddJob } from '@ludoteca/service-kit/database';
import type { Accounts } from '../accounts';
import { audit, type Deed } from '../audit/log';
import { announceUsers } from '../users/announce';
import { UserEdit } from '../users/edit';
import { mirrorSoon } from '../users/mirror';
import { lockUser, lockUsers } from '../users/rows';
import { ensureRuns } from './access';

type Changes = Partial<Pick<Group, 'name' | 'description' | 'archivedAt'>> & { settings?: object };

/** One group, locked in a transaction. The cards of all whom it touches, and the other services, follow. */
export class GroupEdit {
  readonly touched = new Set<string>();

  constructor(
    readonly accounts: Accounts,
    readonly tx: Transaction,
    readonly addJob: AddJob,
    public group: Group,
  ) {}

  async update(changes: Changes): Promise<void> {
    this.group = await this.tx.group.update({ where: { id: this.group.id }, data: changes });
    if (changes.settings !== undefined || changes.archivedAt !== undefined) await this.touchEveryone();
  }

  async roleOf(userId: string): Promise<GroupRole | null> {
    return (await this.tx.membership.findFirst({ where: { groupId: this.group.id, userId } }))?.role ?? null;
  }

  async setRole(userId: string, role: GroupRole): Promise<void> {
    const key = { groupId: this.group.id, userId };
    await this.tx.membership.upsert({ where: { groupId_userId: key }, create: { ...key, role }, update: { role } });
    if (this.group.kind === 'team') await this.tx.candidate.deleteMany({ where: key });
    this.touched.add(userId);
  }

  async remove(userId: string): Promise<void> {
    await this.tx.membership.deleteMany({ where: { groupId: this.group.id, userId } });
    this.touched.add(userId);
  }

  /** Locks a user too, to change their account in the same transaction. */
  async editUser(userId: string): Promise<UserEdit> {
    const user = await lockUser(this.tx, userId);
    this.touched.add(userId);
    return new UserEdit(this.accounts, this.tx, this.addJob, user);
  }

  /** Call before a change that shows on every member's card, such as deleting the group. */
  async touchEveryone(): Promise<void> {
    const members = await this.tx.membership.findMany({ where: { groupId: this.group.id } });
    for (const { userId } of members) this.touched.add(userId);
  }

  /** The target is the group, unless the deed names another. */
  audit(actor: { id: string } | null, deed: Deed): Promise<void> {
    const { id } = this.group;
    const details = deed.target ? { ...deed.details, groupId: id } : deed.details;
    return audit(this.tx, actor, { target: { type: 'group', id }, ...deed, details });
  }
}

type Work<Result> = (edit: GroupEdit) => Promise<Result>;

/** A group is locked before any user, so that two edits never wait for each other. */
export async function editGroup<Result>(accounts: Accounts, id: string, work: Work<Result>): Promise<Result> {
  const { result, userIds } = await accounts.outbox.transaction(async (tx, addJob) => {
    await tx.$executeRaw`SELECT FROM accounts.groups WHERE id = ${id} FOR NO KEY UPDATE`;
    const group = await tx.group.findUnique({ where: { id } });
    if (!group) throw notFound('group');
    const edit = new GroupEdit(accounts, tx, addJob, group);
    return { result: await work(edit), userIds: await spread(edit) };
  });
  await mirrorSoon(accounts, userIds);
  return result;
}

/** For what only the group's leaders, and admins, may do. */
export function runGroup<Result>(
  accounts: Accounts,
  caller: UserCard,
  id: string,
  work: Work<Result>,
): Promise<Result> {
  return editGroup(accounts, id, (edit) => {
    ensureRuns(caller, edit.group);
    return work(edit);
  });
}

async function spread({ tx, addJob, touched }: GroupEdit): Promise<string[]> {
  const userIds = [...touched];
  if (userIds.length === 0) return userIds;
  await lockUsers(tx, userIds);
  const users = await tx.user.updateManyAndReturn({
    where: { id: { in: userIds } },
    data: { revision: { increment: 1 } },
  });
  await announceUsers(tx, addJob, users);
  await tx.staleMirror.createMany({ data: userIds.map((userId) => ({ userId })), skipDuplicates: true });
  return userIds;
}
