import type { ArchivedMatch, Participation, Transaction } from '@ludoteca/db';
import { type Header, type MatchLog, type Outcome, resultOf, seatsOf, sharesDevice, usersOf } from '@ludoteca/engine';
import type { JobData, MatchFacts } from '@ludoteca/protocol';
import type { UserCard } from '@ludoteca/service-kit';
import { refreshBoards } from '../boards/refresh';
import { recordPlayTime } from '../classes/play-time';
import { lockPlayers } from '../players/players';
import { addToTotals } from '../players/totals';
import { casualPointsLeft, haveMetTooOften } from '../ratings/caps';
import { fitIntoHistory } from '../ratings/history';
import { applyRatings, type RatingChange } from '../ratings/ratings';
import { currentSeason } from '../seasons/seasons';
import type { Stats } from '../stats';
import { spoilerOf } from './spoiler';

export interface Finished extends Omit<JobData<'match.finished'>, 'matchId' | 'seq'> {
  log: MatchLog;
  endedAt: number;
}

export async function recordStart(tx: Transaction, match: MatchFacts): Promise<void> {
  await tx.archivedMatch.createMany({
    data: { id: match.id, game: match.game, status: 'active', facts: match as object },
    skipDuplicates: true,
  });
}

/** With no log, the match is archived already or was lost. With a shorter one, it goes on from a backup. */
export async function settleFromStore(
  stats: Stats,
  { matchId, seq, ...ending }: JobData<'match.finished'>,
): Promise<void> {
  const log = await stats.kit.matches.log(matchId);
  if (log?.entries.length !== seq) return;
  await settle(stats, { ...ending, log, endedAt: log.entries.at(-1)?.wall ?? log.header.createdAt });
}

/** Archives a match and applies its result, all in one transaction and only once. A repeat only announces it again. */
export async function settle(stats: Stats, finished: Finished): Promise<void> {
  const { log, outcome, abortReason } = finished;
  const { seed: _seed, version: _version, ...facts } = log.header;
  const where = { id: facts.id };
  const cards = await stats.kit.signIns.cards(usersOf(facts));
  await stats.catalog.find(facts.game, facts.rulesVersion);

  await stats.outbox.transaction(async (tx, addJob) => {
    await recordStart(tx, facts);
    const [row] = await tx.$queryRaw<
      { isNew: boolean }[]
    >`SELECT log IS NULL AND aged_out_at IS NULL AS "isNew" FROM stats.matches WHERE id = ${facts.id} FOR UPDATE`;
    if (row?.isNew) {
      await tx.archivedMatch.updateMany({
        where,
        data: {
          status: outcome ? 'finished' : 'aborted',
          log: JSON.stringify(log),
          outcome,
          abortReason: abortReason ?? null,
          wasAbandoned: (outcome?.abandoned?.length ?? 0) > 0,
          endedAt: new Date(finished.endedAt),
        },
      });
      if (outcome) await applyResult(stats, tx, finished, outcome, cards);
      else await lockPlayers(tx, usersOf(facts), cards);
      await recordPlayTime(tx, log, new Date(finished.endedAt));
    }
    const match = await tx.archivedMatch.findUniqueOrThrow({
      where,
      omit: { log: true },
      include: { participations: true },
    });
    const spoiltBy = outcome ? undefined : spoilerOf(stats.catalog, log);
    await addJob('match.settled', {
      ...settledJob(match, match.participations),
      spoiltBy,
      entries: log.entries.length,
    });
  });
}

export function settledJob(
  match: Omit<ArchivedMatch, 'log'>,
  parts: readonly Participation[],
): JobData<'match.settled'> {
  const outcome = (match.outcome ?? undefined) as Outcome | undefined;
  return {
    match: match.facts as MatchFacts,
    outcome,
    abortReason: match.abortReason ?? undefined,
    endedAt: match.endedAt?.getTime() ?? 0,
    results: outcome?.ranks.map((_, seat) => resultOf(outcome, seat)) ?? [],
    payouts: payoutsOf(parts),
  };
}

export function payoutsOf(parts: readonly Participation[]): { userId: string; points: number }[] {
  return parts.filter(({ points }) => points > 0).map(({ userId, points }) => ({ userId, points }));
}

async function applyResult(
  { kit: { config }, catalog }: Stats,
  tx: Transaction,
  { log: { header, entries }, achievements, endedAt: endedAtMs }: Finished,
  outcome: Outcome,
  cards: ReadonlyMap<string, UserCard>,
): Promise<void> {
  const { id: matchId, game, mode } = header;
  const declared = catalog.scoringOf(game, header.rulesVersion);
  if (!declared) throw new Error(`This release of stats does not have the game ${game}.`);
  const userIds = usersOf(header);
  const endedAt = new Date(endedAtMs);
  const against = entries.some(({ type }) => type === 'undo') ? null : oppositionIn(header);
  const isRewarded = against !== null && !declared.isStaged?.(header.options);
  const { number: season } = await currentSeason(tx, config.LUDOTECA_SEASON_MONTHS);
  const players = (await lockPlayers(tx, userIds, cards)).map((player) => {
    const seat = seatsOf(header, player.id)[0] ?? 0;
    return { player, seat, rank: outcome.ranks[seat] ?? 1 };
  });

  let changes = new Map<string, RatingChange>();
  if (header.rated && mode !== null && against === 'people') {
    const isFarmed = await haveMetTooOften(tx, userIds, endedAt, config.LUDOTECA_RATED_PER_PAIR_PER_DAY);
    if (!isFarmed) changes = await applyRatings(tx, { game, mode, season, players });
  }

  for (const { player, seat } of players.filter(({ player }) => !player.deleted)) {
    const userId = player.id;
    const result = resultOf(outcome, seat);
    const change = changes.get(userId);
    const { points = 0, tallies = {}, records = {} } = isRewarded ? (achievements[seat] ?? {}) : {};
    // Someone who left keeps their tallies, which may be a penalty, but not what a bot then won for them.
    const earns = isRewarded && result !== 'abandoned';
    const due = earns ? points + declared.rewards[result] : 0;
    const isCapped = due > 0 && !change?.settling;
    const paid = isCapped
      ? Math.min(due, await casualPointsLeft(tx, userId, endedAt, config.LUDOTECA_CASUAL_POINTS_PER_DAY))
      : due;

    const part = await tx.participation.create({
      data: {
        matchId,
        userId,
        seat,
        game,
        mode,
        season,
        against,
        result,
        tallies,
        endedAt,
        points: paid,
        public: header.visibility === 'public',
        ...change,
      },
    });
    await addToTotals(tx, part, 1);
    await fitIntoHistory(tx, part);
    const times = Object.entries(earns ? records : {}).map(([board, timeMs]) => ({
      matchId,
      userId,
      game,
      season,
      board,
      timeMs,
    }));
    if (times.length > 0) await tx.timeRecord.createMany({ data: times });
  }
  if (against !== null) await refreshBoards(tx, config, { userIds, game, season });
}

/** Whom a match counts as having been against. Null for one that counts nowhere. */
function oppositionIn(header: Header): 'people' | 'bots' | 'nobody' | null {
  const people = usersOf(header).length;
  if (people === 0 || sharesDevice(header)) return null;
  if (people > 1) return 'people';
  return header.seats.length > 1 ? 'bots' : 'nobody';
}
