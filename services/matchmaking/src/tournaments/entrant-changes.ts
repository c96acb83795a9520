import type { Entrant } from '@ludoteca/db';
import type { JobData } from '@ludoteca/protocol';
import { roleIn } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import type { Director } from './director';
import { entrantOf, withdraw } from './entries';
import type { StoredTournament } from './tournament';

/**
 * A ban withdraws a user from what is running. One for good also withdraws them from sign-ups, and disqualifies them
 * everywhere until it is lifted. A deleted user's results stay, under no name. Leaving a group is leaving its tournaments.
 */
export async function followEntrant(
  { kit, db }: Lobby,
  director: Director,
  { id: userId, revision, ban, deleted }: JobData<'user.changed'>,
): Promise<void> {
  const isForGood = ban?.until === null;
  const isBanned = ban !== null && (ban.until === null || Date.parse(ban.until) > Date.now());
  const card = (await kit.signIns.cards([userId])).get(userId);

  function apply(tournament: StoredTournament, entrant: Entrant): void {
    const { groupIds, status } = tournament;
    const hasLeft = card && groupIds.length > 0 && !groupIds.some((id) => roleIn(card, id));
    if (deleted || hasLeft || isForGood || (isBanned && status === 'running')) withdraw(tournament, entrant);
    if (deleted) entrant.userId = null;
    else if (revision > (entrant.banRevision ?? -1)) entrant.banRevision = isForGood ? revision : null;
  }

  const mayMatter = [{ banRevision: { not: null } }, { tournament: { status: { in: ['sign-up', 'running'] } } }];
  const where = { userId, ...(!deleted && !isForGood && { OR: mayMatter }) };
  for (const { tournamentId } of await db.entrant.findMany({ where, select: { tournamentId: true } })) {
    await director.change(tournamentId, (tournament) => {
      const entrant = entrantOf(tournament, userId);
      if (entrant) apply(tournament, entrant);
    });
  }
}
