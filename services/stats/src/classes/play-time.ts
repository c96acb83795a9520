import type { Transaction } from '@ludoteca/db';
import { type MatchLog, usersOf } from '@ludoteca/engine';

/** A longer silence is taken as time away from the board, as in a match over days or one with no clock. */
const LONGEST_THOUGHT_MS = 3 * 60 * 1000;

/** In match time, which leaves out pauses and outages. */
export function playTimeOf({ entries }: Pick<MatchLog, 'entries'>): number {
  const gaps = entries.map(({ at }, index) => Math.max(0, at - (entries[index - 1]?.at ?? 0)));
  return Math.round(gaps.reduce((sum, gap) => sum + Math.min(gap, LONGEST_THOUGHT_MS), 0));
}

/** For an aborted match too: the end of a lesson cuts many short. The players must be locked. */
export async function recordPlayTime(tx: Transaction, log: MatchLog, endedAt: Date): Promise<void> {
  const { id: matchId, game } = log.header;
  // Nobody came to it.
  if (!log.entries.some(({ type }) => type === 'action' || type === 'inputs')) return;
  const timeMs = playTimeOf(log);
  const players = await tx.player.findMany({ where: { id: { in: usersOf(log.header) }, deleted: false } });
  await tx.playTime.createMany({ data: players.map(({ id: userId }) => ({ userId, endedAt, matchId, game, timeMs })) });
}
