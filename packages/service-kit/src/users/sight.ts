import { classesOf, isSheltered, roleIn, type UserCard } from './card';

/** With `nothing`, the user does not exist for the viewer, or is a nameless seat. */
export type Sight = 'nothing' | 'name' | 'real-name';

/** The one rule for what a viewer may see of a user. A null viewer is not signed in. */
export function sightOf(viewer: UserCard | null, user: UserCard): Sight {
  if (!viewer) return user.pupil ? 'nothing' : 'name';
  if (viewer.id === user.id || viewer.role !== 'player' || leads(viewer, user)) return 'real-name';
  return mayMeet(viewer, user) ? 'name' : 'nothing';
}

export function maySee(viewer: UserCard | null, user: UserCard): boolean {
  return sightOf(viewer, user) !== 'nothing';
}

/** Whether two users may play, befriend and talk to each other. Staff see every pupil, but meet them as others do. */
export function mayMeet(one: UserCard, other: UserCard): boolean {
  if (!one.pupil && !other.pupil) return true;
  if (one.id === other.id || classesOf(one).some((id) => roleIn(other, id))) return true;
  return [one, other].every((user) => !user.guest && !isSheltered(user));
}

/** Whether the user is a pupil of one of the viewer's classes, archived ones included. */
export function leads(viewer: UserCard, user: UserCard): boolean {
  return Boolean(
    user.pupil && user.groups?.some(({ id, kind }) => kind === 'class' && roleIn(viewer, id) === 'leader'),
  );
}
