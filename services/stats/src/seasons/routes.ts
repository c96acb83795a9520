import type { Season as SeasonRow } from '@ludoteca/db';
import { api, type Season } from '@ludoteca/protocol';
import { type App, auditRecord, serve } from '@ludoteca/service-kit';
import type { Stats } from '../stats';
import { currentSeason } from './seasons';

export function serveSeasons(app: App, { kit, db, outbox }: Stats): void {
  const months = kit.config.LUDOTECA_SEASON_MONTHS;

  serve(app, api.leaderboards.seasons, async () => {
    await currentSeason(db, months);
    return { seasons: (await db.season.findMany({ orderBy: { number: 'desc' } })).map(describeSeason) };
  });

  serve(app, api.adminBoards.closeSeason, ({ body: { reason }, caller }) =>
    outbox.transaction(async (tx, addJob) => {
      const now = new Date();
      const { number } = await currentSeason(tx, months, now);
      await tx.season.update({ where: { number }, data: { endsAt: now } });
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
