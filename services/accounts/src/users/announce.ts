import type { Transaction, User } from '@ludoteca/db';
import { isSheltered } from '@ludoteca/service-kit';
import type { AddJob } from '@ludoteca/service-kit/database';
import { readCards } from './cards';
import { factsOf } from './views';

/** Tells the other services how these users now stand. */
export async function announceUsers(tx: Transaction, addJob: AddJob, users: readonly User[]): Promise<void> {
  const pupilIds = users.filter(({ pupil }) => pupil).map(({ id }) => id);
  const cards = pupilIds.length > 0 ? await readCards(tx, pupilIds) : undefined;
  for (const user of users) {
    await addJob('user.changed', { ...factsOf(user), sheltered: isSheltered(cards?.get(user.id) ?? null) });
  }
}
