import type { Season, Transaction } from '@ludoteca/db';

/** The season number under which all-time figures are kept. */
export const ALL_TIME = 0;

/** Opens the next season when the last has ended, so no schedule has to be running at that moment. */
export async function currentSeason(tx: Transaction, months: number, now = new Date()): Promise<Season> {
  for (;;) {
    const latest = await tx.season.findFirst({ orderBy: { number: 'desc' } });
    if (latest && latest.endsAt > now) return latest;
    const startsAt = latest?.endsAt ?? now;
    const next = { number: (latest?.number ?? 0) + 1, startsAt, endsAt: nextBoundary(startsAt, months) };
    await tx.season.createMany({ data: next, skipDuplicates: true });
  }
}

/** Seasons end on the calendar, in UTC: three-month ones with March, June, September and December. */
export function nextBoundary(after: Date, months: number): Date {
  const month = after.getUTCFullYear() * 12 + after.getUTCMonth();
  const boundary = (Math.floor(month / months) + 1) * months;
  return new Date(Date.UTC(Math.floor(boundary / 12), boundary % 12));
}
