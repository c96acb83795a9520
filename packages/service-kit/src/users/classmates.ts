import { internal } from '@ludoteca/protocol';
import { callService } from '../call';
import type { Kit } from '../kit';
import { classesOf, type UserCard } from './card';

/** The ids of everyone in the user's classes, leaders included, and the user's own. */
export async function classmatesOf({ config }: Kit, user: UserCard): Promise<string[]> {
  const classes = await Promise.all(classesOf(user).map((id) => callService(config, internal.group, { id })));
  return [...new Set([user.id, ...classes.flatMap(({ members }) => members.map(({ userId }) => userId))])];
}
