import type { JobData } from '@ludoteca/protocol';
import type { Challenges } from '../challenges/challenges';
import type { Lobby } from '../lobby';
import { findPlayers } from '../players';
import { endTicket } from '../queue/tickets';
import { forgetInReports } from '../reports/reports';
import { keys } from '../store/keys';
import type { Tables } from '../tables/tables';
import type { Director } from '../tournaments/director';
import { followEntrant } from '../tournaments/entrant-changes';

/**
 * The lobby keeps no copy of a user, and takes names from the sign-in mirror, so the order of these jobs does not
 * matter: at worst a ban that arrives after its lifting costs a place in a queue or at a table.
 */
export async function followUserChange(
  lobby: Lobby,
  { tables, challenges, director }: { tables: Tables; challenges: Challenges; director: Director },
  change: JobData<'user.changed'>,
): Promise<void> {
  const { id: userId, ban, deleted } = change;
  const { kit, presence } = lobby;
  if (deleted || (ban && (ban.until === null || Date.parse(ban.until) > Date.now()))) {
    await endTicket(kit.redis, userId);
    await tables.evict(userId);
    await challenges.endAll(userId, () => true);
  }
  const player = (await findPlayers(kit, [userId])).get(userId);
  if (player) await tables.refresh(player);
  await presence.refresh(userId);
  await followEntrant(lobby, director, change);
  if (deleted) await forget(lobby, userId);
}

async function forget(lobby: Lobby, userId: string): Promise<void> {
  const { kit, db, ignores } = lobby;
  await kit.redis.multi().del(keys.ratings(userId), keys.lastOpponents(userId)).hdel(keys.claims, userId).exec();
  await ignores.forget(userId);
  await db.chatMessage.deleteMany({ where: { authorId: userId } });
  await forgetInReports(db, userId);
}
