import type { Transaction, User } from '@ludoteca/db';
import { Problem } from '@ludoteca/protocol';
import type { Accounts } from '../accounts';
import type { Config } from '../config';
import { ensureDiskHasRoom } from '../upkeep/disk';

/** Anyone can be a guest many times over, so each gets what the games' own saves need, and all of them a total. */
const GUEST_QUOTA_BYTES = 2 ** 20;
export const ALL_GUESTS_BYTES = 256 * 2 ** 20;
/** Counted towards that total for each save, or tiny ones would cost nothing. */
const ROW_BYTES = 1024;

export function quotaOf({ LUDOTECA_SAVE_QUOTA_BYTES: quota }: Config, { guest }: { guest: boolean }): number {
  return guest ? Math.min(quota, GUEST_QUOTA_BYTES) : quota;
}

/** Refuses a write that adds these bytes and slots to the saves of a locked user, unless it fits every limit. */
export async function ensureRoom(
  { config }: Accounts,
  tx: Transaction,
  user: User,
  added: { bytes: number; slots: 0 | 1 },
): Promise<void> {
  const [maxBytes, maxSlots] = [quotaOf(config, user), config.LUDOTECA_SAVES_PER_USER];
  const used = await tx.save.aggregate({ where: { userId: user.id }, _sum: { bytes: true }, _count: true });
  if ((used._sum.bytes ?? 0) + added.bytes > maxBytes || (added.slots > 0 && used._count >= maxSlots)) {
    const who = user.guest ? 'A guest' : 'An account';
    throw new Problem(
      413,
      'save-quota',
      `${who} may keep ${maxSlots} saves, of ${maxBytes} bytes in all. Delete some.`,
    );
  }
  await ensureDiskHasRoom(config);
  if (user.guest) await ensureGuestsHaveRoom(tx, added.bytes + added.slots * ROW_BYTES);
}

/** Guests take turns from here to their commit, so each sees what the one before has stored. */
async function ensureGuestsHaveRoom(tx: Transaction, addedBytes: number): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('accounts.guest-saves'))`;
  const used = await tx.save.aggregate({ where: { user: { guest: true } }, _sum: { bytes: true }, _count: true });
  if ((used._sum.bytes ?? 0) + used._count * ROW_BYTES + addedBytes > ALL_GUESTS_BYTES) {
    throw new Problem(
      413,
      'guest-saves-full',
      'The club has no more room for guests’ saves. Register to go on saving.',
    );
  }
}
