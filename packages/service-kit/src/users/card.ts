import type { ClassSettings, GroupKind, GroupRole, User } from '@ludoteca/protocol';

export interface CardGroup {
  id: string;
  kind: GroupKind;
  role: GroupRole;
  archived?: true;
}

/** What every service may know of a user. It holds a pupil's real name, so it is never sent as it is. */
export interface UserCard extends User {
  /** Milliseconds since 1970 until which staff have muted them. */
  mutedUntil?: number;
  /** Milliseconds since 1970 until which they are banned: the largest safe integer if it is for good. */
  bannedUntil?: number;
  /** Milliseconds since 1970 until which they are on holiday from matches over days. */
  holidayUntil?: number;
  /** Absent when they are in none. */
  groups?: CardGroup[];
  /** Only a pupil has this: their real name, and the strictest of their classes' settings. */
  pupil?: ClassSettings & { realName: string };
}

export function roleIn(user: UserCard | null, groupId: string): GroupRole | null {
  return user?.groups?.find(({ id }) => id === groupId)?.role ?? null;
}

/** Whether they may run the group: its leaders may, and admins. */
export function runsGroup(user: UserCard | null, groupId: string): boolean {
  return user?.role === 'admin' || roleIn(user, groupId) === 'leader';
}

/** The ids of the classes that they are in now, in either role. */
export function classesOf(user: UserCard): string[] {
  return (user.groups ?? []).filter(({ kind, archived }) => kind === 'class' && !archived).map(({ id }) => id);
}

/** A pupil who meets only their own classes. */
export function isSheltered(user: UserCard | null): boolean {
  return user?.pupil?.meet === 'class';
}
