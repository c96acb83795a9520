import type { Transaction } from '@ludoteca/db';
import { DAY_MS } from '@ludoteca/service-kit';

// Limits on farming. A day is the last 24 hours.

/** Whether these players have all met each other so often today that this match should not be rated. */
export async function haveMetTooOften(
  tx: Transaction,
  userIds: readonly string[],
  now: Date,
  cap: number,
): Promise<boolean> {
  for (const [index, userId] of userIds.entries()) {
    for (const otherId of userIds.slice(index + 1)) {
      const meetings = await tx.participation.count({
        where: { userId, endedAt: dayBefore(now), opponents: { has: otherId } },
      });
      if (meetings < cap) return false;
    }
  }
  return true;
}

/** How many more points this player may earn today outside rated matches against registered players. */
export async function casualPointsLeft(tx: Transaction, userId: string, now: Date, cap: number): Promise<number> {
  const { _sum } = await tx.participation.aggregate({
    where: { userId, endedAt: dayBefore(now), settling: false },
    _sum: { points: true },
  });
  return Math.max(0, cap - (_sum.points ?? 0));
}

function dayBefore(now: Date): { gt: Date } {
  return { gt: new Date(now.getTime() - DAY_MS) };
}
