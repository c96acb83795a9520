import type { Player, Transaction } from '@ludoteca/db';
import type { JobData } from '@ludoteca/protocol';
import { isSheltered, type UserCard } from '@ludoteca/service-kit';
import { refreshBoards } from '../boards/refresh';
import type { Stats } from '../stats';

/**
 * Locks players in a fixed order for the rest of the transaction. Whatever changes a player's figures does this first.
 * One whose `user.changed` has not come yet is added from their card.
 */
export async function lockPlayers(
  tx: Transaction,
  userIds: readonly string[],
  cards?: ReadonlyMap<string, UserCard>,
): Promise<Player[]> {
  const data = userIds.toSorted().map((id) => {
    const { name = '', guest = true, bot = false } = cards?.get(id) ?? {};
    return { id, revision: -1, name, guest, bot, sheltered: isSheltered(cards?.get(id) ?? null) };
  });
  await tx.player.createMany({ data, skipDuplicates: true });
  return tx.$queryRaw`SELECT * FROM stats.players WHERE id = ANY(${userIds}) ORDER BY id FOR UPDATE`;
}

export async function applyUserChange({ kit, outbox }: Stats, user: JobData<'user.changed'>): Promise<void> {
  const { id: userId, revision, guest, bot, deleted, ban, sheltered = false } = user;
  await outbox.transaction(async (tx) => {
    const [known] = await lockPlayers(tx, [userId]);
    if (!known || known.revision >= revision) return;
    const expelled = ban !== null && ban.until === null;
    await tx.player.update({
      where: { id: userId },
      data: { revision, name: deleted ? '' : user.name, guest, bot, sheltered, expelled, deleted },
    });
    if (deleted) await forget(tx, userId);
    if (
      deleted ||
      guest !== known.guest ||
      bot !== known.bot ||
      sheltered !== known.sheltered ||
      expelled !== known.expelled
    )
      await refreshBoards(tx, kit.config, { userIds: [userId] });
  });
}

/** Their matches stay, for their opponents, and name them only by an id that now leads nowhere. */
async function forget(tx: Transaction, userId: string): Promise<void> {
  const where = { userId };
  await tx.participation.deleteMany({ where });
  await tx.rating.deleteMany({ where });
  await tx.total.deleteMany({ where });
  await tx.timeRecord.deleteMany({ where });
  await tx.playTime.deleteMany({ where });
  await tx.puzzleAttempt.deleteMany({ where });
  await tx.solver.deleteMany({ where });
}
