import type { Group } from '@ludoteca/db';
import { Problem } from '@ludoteca/protocol';
import { isSheltered, notFound, roleIn, runsGroup, type UserCard } from '@ludoteca/service-kit';

/** A class exists only for those in it and for staff. A team also exists for the members who meet the whole club. */
export function ensureVisible(caller: UserCard, { id, kind }: Group): void {
  const isOpenToCaller = kind === 'team' && !isSheltered(caller);
  if (!isOpenToCaller && caller.role === 'player' && !roleIn(caller, id)) throw notFound('group');
}

export function ensureRuns(caller: UserCard, group: Group): void {
  ensureVisible(caller, group);
  if (!runsGroup(caller, group.id)) throw new Problem(403, 'leaders-only', 'Only the group’s leaders may do this.');
}

export function ensureClass({ kind }: Group): void {
  if (kind !== 'class') throw new Problem(409, 'not-a-class', 'Only a class has pupils and their settings.');
}

export function ensureNotArchived({ archivedAt }: Group): void {
  if (archivedAt) throw new Problem(409, 'group-archived', 'This group is archived.');
}

export function notForPupils(): Problem {
  return new Problem(409, 'is-pupil', 'A pupil’s account cannot have this role.');
}
