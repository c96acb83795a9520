import type { Season as SeasonRow } from '@ludoteca/db';
import { api, Problem, type Season } from '@ludoteca/protocol';
import { type App, auditRecord, serve } from '@ludoteca/service-kit';
import type { Stats } from '../stats';
import { currentSeason } from './seasons';

export function serveSeasons(app: App, { kit, db, outbox }: Stats): void {
  const months = kit.config.LUDOTECA_SEASON_MONTHS;

  serve(app, api.leaderboards.seasons, async () => {
    await currentSeason(db, months);
    return { seasons: (await db.season.findMany({ orderBy: { number: 'desc' } })).map(describeSeason) };
  });

  serve(app, api.adminBoards.closeSeason, ({ body: { reason, season }, caller }) =>
    outbox.transaction(async (tx, addJob) => {
      const now = new Date();
      const { number, endsAt } = await currentSeason(tx, months, now);
      // Of two who close it at once, the second finds its end changed.
      const { count } = await tx.season.updateMany({ where: { number, endsAt }, data: { endsAt: now } });
      if (count === 0 || number !== (season ?? number)) {
        throw new Problem(409, 'not-current-season', `Season ${season ?? number} is not the current one.`);
      }
      await addJob(
        'audit.recorded',
        auditRecord(caller, { action: 'season.close', target: { type: 'season', id: String(number) }, reason }),
      );
      return describeSeason(await currentSeason(tx, months, now));
    }),
  );
}

function describeSeason({ number, startsAt, endsAt }: SeasonRow): Season {
  return { number, startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString() };
}
