import type { Rating } from '@ludoteca/db';
import { api, type GameStats, internal, type User } from '@ludoteca/protocol';
import { type App, type Caller, callService, serve } from '@ludoteca/service-kit';
import { historyOf } from '../archive/history';
import { boardName, entryOf } from '../boards/read';
import { chartOf, correctionsOf } from '../ratings/history';
import { likeliestSkill, NEWCOMER } from '../ratings/scale';
import { ALL_TIME } from '../seasons/seasons';
import type { Stats } from '../stats';
import { summariseTotals } from './totals';

export function servePlayers(app: App, stats: Stats): void {
  const { kit, db, catalog } = stats;
  // Only accounts knows which spellings are one name, and it knows of a new user before any job could tell us.
  async function userNamed(name: string, caller: Caller | null): Promise<User> {
    const user = await callService(kit.config, internal.userNamed, { name });
    await kit.veil.ensureSeen(caller, [user.id]);
    return user;
  }
  const isProvisional = (row: Rating | null): boolean =>
    (row?.settlingMatches ?? 0) < kit.config.LUDOTECA_SETTLING_MATCHES;

  async function describeRating({ bot }: User, row: Rating): Promise<GameStats['ratings'][number]> {
    const { userId, game, mode, rating, matches } = row;
    const board = boardName(bot ? 'programs' : 'people', `rating:${mode}`);
    const entry = await entryOf(db, { game, board, season: ALL_TIME }, userId);
    return { mode, rating, matches, provisional: isProvisional(row), rank: entry?.rank ?? null };
  }

  serve(app, api.stats.ofUser, async ({ params, caller }) => {
    const user = await userNamed(params.name, caller);
    const totals = await db.total.findMany({ where: { userId: user.id } });
    const ratings = await db.rating.findMany({
      where: { userId: user.id, season: ALL_TIME, matches: { gt: 0 } },
      orderBy: { matches: 'desc' },
    });
    const games: Record<string, GameStats> = {};
    for (const game of catalog.ids().flatMap((id) => catalog.scoringOf(id) ?? [])) {
      const { id } = game;
      games[id] = {
        ...summariseTotals(
          game,
          totals.filter((total) => total.game === id),
        ),
        ratings: await Promise.all(
          ratings.filter((rating) => rating.game === id).map((rating) => describeRating(user, rating)),
        ),
      };
    }
    return { user, games };
  });

  serve(app, api.stats.ratingHistory, async ({ params: { name, game, mode }, caller }) => {
    const ladder = { userId: (await userNamed(name, caller)).id, game, mode };
    return { history: await chartOf(db, ladder), corrections: await correctionsOf(db, ladder) };
  });

  serve(app, api.stats.bestTimes, async ({ params, caller }) => ({
    records: await db.$queryRaw<{ board: string; timeMs: number; matchId: string }[]>`
      SELECT DISTINCT ON (board) board, time_ms AS "timeMs", match_id AS "matchId" FROM stats.records
      WHERE user_id = ${caller.id} AND game = ${params.game} ORDER BY board, time_ms, match_id`,
  }));

  serve(app, api.stats.history, async ({ params, query, caller }) => {
    const { id } = await userNamed(params.name, caller);
    return historyOf(stats, id, {
      ...query,
      withPrivate: caller !== null && (caller.id === id || caller.role !== 'player'),
    });
  });

  serve(app, internal.rating, async ({ params }) => {
    const row = await db.rating.findUnique({ where: { userId_game_mode_season: { ...params, season: ALL_TIME } } });
    return { skill: likeliestSkill(row ?? NEWCOMER), provisional: isProvisional(row) };
  });

  serve(app, internal.statsData, async ({ params: { userId } }) => {
    const parts = await db.participation.findMany({
      where: { userId },
      include: { match: { select: { voidedAt: true } } },
      orderBy: { endedAt: 'asc' },
    });
    return {
      ratings: await db.rating.findMany({ where: { userId } }),
      totals: await db.total.findMany({ where: { userId } }),
      records: await db.timeRecord.findMany({ where: { userId } }),
      playTimes: await db.playTime.findMany({ where: { userId } }),
      puzzleRatings: await db.solver.findMany({ where: { userId } }),
      puzzleAttempts: await db.puzzleAttempt.findMany({ where: { userId }, orderBy: { endedAt: 'asc' } }),
      matches: parts.map(({ match, ...part }) => ({ ...part, ...match })),
    };
  });
}
