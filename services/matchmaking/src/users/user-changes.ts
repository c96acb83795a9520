import type { JobData } from '@ludoteca/protocol';
import type { Challenges } from '../challenges/challenges';
import type { Lobby } from '../lobby';
import { findPlayers } from '../players';
import type { DailyQueue } from '../queue/daily-queue';
import { endTicket } from '../queue/tickets';
import type { Rematches } from '../rematches/rematches';
import { forgetInReports } from '../reports/reports';
import { keys } from '../store/keys';
import type { Tables } from '../tables/tables';
import type { Director } from '../tournaments/director';
import { followEntrant } from '../tournaments/entrant-changes';

interface Waits {
  tables: Tables;
  challenges: Challenges;
  daily: DailyQueue;
  rematches: Rematches;
  director: Director;
}

/**
 * The lobby keeps no copy of a user, and takes names from the sign-in mirror, so the order of these jobs does not
 * matter: at worst a ban that arrives after its lifting costs a place in a queue or at a table.
 */
export async function followUserChange(
  lobby: Lobby,
  { tables, challenges, daily, rematches, director }: Waits,
  change: JobData<'user.changed'>,
): Promise<void> {
  const { id: userId, ban, deleted } = change;
  const { kit, presence } = lobby;
  await lobby.keeper.ensureFilled();
  if (deleted || (ban && (ban.until === null || Date.parse(ban.until) > Date.now()))) {
    await endWaiting(lobby, tables, userId);
    await daily.leave(userId);
    await rematches.withdrawAll(userId);
    await challenges.endAll(userId, () => true);
  }
  const player = (await findPlayers(kit, [userId])).get(userId);
  if (player) await Promise.all([tables.refresh(player), challenges.refresh(player)]);
  await presence.refresh(userId);
  await followEntrant(lobby, director, change);
  if (deleted) await forget(lobby, userId);
}

/** Takes a user out of the queue, and away from their table. */
export async function endWaiting({ kit }: Lobby, tables: Tables, userId: string): Promise<void> {
  await endTicket(kit.redis, userId);
  await tables.evict(userId);
}

async function forget(lobby: Lobby, userId: string): Promise<void> {
  const { kit, db, ignores } = lobby;
  await kit.redis.multi().del(keys.ratings(userId), keys.lastOpponents(userId)).hdel(keys.claims, userId).exec();
  await ignores.forget(userId);
  await db.chatMessage.deleteMany({ where: { authorId: userId } });
  await forgetInReports(db, userId);
}
