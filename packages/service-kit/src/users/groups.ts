import { type Group, internal, Problem, type ReplyOf } from '@ludoteca/protocol';
import { callService } from '../call';
import { notFound } from '../http/errors';
import type { Kit } from '../kit';
import { isSheltered, roleIn, runsGroup, type UserCard } from './card';
import { maySee } from './sight';

type Named = Pick<Group, 'id' | 'kind'>;
export type GroupWithMembers = ReplyOf<typeof internal.group>;

/** A class exists only for those in it and for staff. A team also exists for the members who meet the whole club. */
export function ensureVisible(caller: UserCard, { id, kind }: Named): void {
  const isOpenToCaller = kind === 'team' && !isSheltered(caller) && !caller.guest;
  if (!isOpenToCaller && caller.role === 'player' && !roleIn(caller, id)) throw notFound('group');
}

export function ensureRuns(caller: UserCard, group: Named): void {
  ensureVisible(caller, group);
  if (!runsGroup(caller, group.id)) throw new Problem(403, 'leaders-only', 'Only the group’s leaders may do this.');
}

export function ensureClass({ kind }: Named): void {
  if (kind !== 'class') throw new Problem(409, 'not-a-class', 'Only a class has pupils and their settings.');
}

export function ensureNotArchived({ archivedAt }: { archivedAt: Date | string | null }): void {
  if (archivedAt) throw new Problem(409, 'group-archived', 'This group is archived.');
}

/** Asks accounts for a group on behalf of one of its leaders, or an admin. */
export async function groupRunBy({ config }: Kit, caller: UserCard, id: string): Promise<GroupWithMembers> {
  const group = await callService(config, internal.group, { id });
  ensureRuns(caller, group);
  return group;
}

/** The ids of those in a group whom the viewer may see. */
export async function membersSeenBy({ config, signIns }: Kit, viewer: UserCard, id: string): Promise<string[]> {
  const group = await callService(config, internal.group, { id });
  ensureVisible(viewer, group);
  const cards = await signIns.cards(group.members.map(({ userId }) => userId));
  return [...cards.values()].filter((card) => maySee(viewer, card)).map((card) => card.id);
}

/** Everyone in a class but its leaders, in the order of the names that a leader knows them by. */
export async function rollOf({ signIns }: Kit, group: GroupWithMembers): Promise<UserCard[]> {
  ensureClass(group);
  const cards = await signIns.cards(group.members.filter(({ role }) => role === 'member').map(({ userId }) => userId));
  const nameOf = ({ pupil, name }: UserCard): string => pupil?.realName ?? name;
  return [...cards.values()].sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
}

export function isPlayStopped(user: UserCard | null | undefined): boolean {
  return user?.pupil?.playStopped ?? false;
}

/** Throws if a class's leader has stopped play for any of them. */
export function ensureMayPlay(users: Iterable<UserCard>): void {
  if ([...users].some(isPlayStopped)) throw new Problem(403, 'play-stopped', 'The class’s leader has stopped play.');
}
