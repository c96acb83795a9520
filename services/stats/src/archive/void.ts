import type { Transaction } from '@ludoteca/db';
import { Problem } from '@ludoteca/protocol';
import { notFound } from '@ludoteca/service-kit';
import type { AddJob } from '@ludoteca/service-kit/database';
import { refreshBoards } from '../boards/refresh';
import type { Config } from '../config';
import { lockPlayers } from '../players/players';
import { addToTotals } from '../players/totals';
import { revertRating } from '../ratings/ratings';
import { payoutsOf } from './settle';

/** Takes back all that a match gave. Its log and replay stay. Gives what the audit log names it by. */
export async function voidMatch(
  tx: Transaction,
  addJob: AddJob,
  config: Config,
  matchId: string,
): Promise<{ game: string; userIds: string[] }> {
  const match = await tx.archivedMatch.findUnique({
    where: { id: matchId },
    select: { game: true, participations: { select: { userId: true } } },
  });
  if (!match) throw notFound('match');
  const { count } = await tx.archivedMatch.updateMany({
    where: { id: matchId, status: 'finished', voidedAt: null },
    data: { voidedAt: new Date() },
  });
  if (count === 0) throw new Problem(409, 'not-voidable', 'Only a finished match can be voided, and only once.');

  const userIds = match.participations.map(({ userId }) => userId);
  await lockPlayers(tx, userIds);
  const parts = await tx.participation.findMany({ where: { matchId } });
  for (const part of parts) {
    await revertRating(tx, part);
    await addToTotals(tx, part, -1);
  }
  await tx.timeRecord.deleteMany({ where: { matchId } });
  await refreshBoards(tx, config, { userIds, game: match.game });
  await addJob('match.voided', { matchId, game: match.game, payouts: payoutsOf(parts) });
  return { game: match.game, userIds };
}
