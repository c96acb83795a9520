import type { Transaction, User } from '@ludoteca/db';
import { nameKey } from '@ludoteca/protocol';
import { notFound } from '@ludoteca/service-kit';

export async function getUser(db: Transaction, id: string): Promise<User> {
  const user = await db.user.findUnique({ where: { id } });
  if (!user) throw notFound('user');
  return user;
}

export function findByName(db: Transaction, name: string): Promise<User | null> {
  return db.user.findUnique({ where: { nameKey: nameKey(name) } });
}

/** Only for signing in, since it also finds a pupil by the name that they had before they were protected. */
export function findBySignInName(db: Transaction, name: string): Promise<User | null> {
  const key = nameKey(name);
  return db.user.findFirst({ where: { OR: [{ nameKey: key }, { signInKey: key }] } });
}

/** Whatever changes a user, or anything of theirs, holds this lock, so such changes happen one after another. */
export async function lockUsers(tx: Transaction, ids: readonly string[]): Promise<void> {
  await tx.$executeRaw`SELECT FROM accounts.users WHERE id = ANY(${ids}) ORDER BY id FOR NO KEY UPDATE`;
}

export async function lockUser(tx: Transaction, id: string): Promise<User> {
  await lockUsers(tx, [id]);
  return getUser(tx, id);
}
