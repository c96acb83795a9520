import { type Kit, mayMeet } from '@ludoteca/service-kit';

/** Whether each of these users may meet each of the others. */
export async function mayAllMeet({ signIns }: Kit, userIds: readonly string[]): Promise<boolean> {
  if (userIds.length < 2) return true;
  const cards = [...(await signIns.cards(userIds)).values()];
  return cards.every((one) => cards.every((other) => mayMeet(one, other)));
}
