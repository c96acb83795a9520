import type { Scoring } from '@ludoteca/catalog';
import type { Participation, Total, Transaction } from '@ludoteca/db';
import type { Result } from '@ludoteca/engine';
import type { Counts, GameStats } from '@ludoteca/protocol';

export type Tallies = Record<string, number>;

/** Adds a match to a locked player's totals, or with `sign` -1 takes it off again. */
export async function addToTotals(tx: Transaction, part: Participation, sign: 1 | -1): Promise<void> {
  const { userId, game, season, against } = part;
  if (against === null) return;
  const key = { userId, game, season, against };
  const where = { userId_game_season_against: key };
  const total = await tx.total.findUnique({ where });
  if (sign === -1 && total && countsOf([total]).played === 1) {
    await tx.total.delete({ where });
    return;
  }
  const result = part.result as Result;
  const values = {
    [result]: (total?.[result] ?? 0) + sign,
    points: (total?.points ?? 0) + sign * part.points,
    tallies: addTallies((total?.tallies ?? {}) as Tallies, part.tallies as Tallies, sign),
  };
  await tx.total.upsert({ where, create: { ...key, ...values }, update: values });
}

/** A game's figures from a player's totals in it, over all seasons. */
export function summariseTotals(game: Scoring, totals: readonly Total[]): Omit<GameStats, 'ratings'> {
  const tallies = totals.reduce<Tallies>((sum, total) => addTallies(sum, total.tallies as Tallies, 1), {});
  const { levels = [], tally = '' } = game.titles ?? {};
  return {
    ...countsOf(totals.filter(({ against }) => against === 'people')),
    againstBots: countsOf(totals.filter(({ against }) => against === 'bots')),
    points: sumOf(totals, 'points'),
    tallies,
    title: (levels.findLast(({ from }) => (tallies[tally] ?? 0) >= from) ?? levels[0])?.id ?? null,
  };
}

function countsOf(totals: readonly Total[]): Counts {
  const [won, lost, drawn, abandoned] = [
    sumOf(totals, 'won'),
    sumOf(totals, 'lost'),
    sumOf(totals, 'drawn'),
    sumOf(totals, 'abandoned'),
  ];
  return { played: won + lost + drawn + abandoned, won, lost, drawn, abandoned };
}

function sumOf(totals: readonly Total[], field: Result | 'points'): number {
  return totals.reduce((sum, total) => sum + total[field], 0);
}

function addTallies(base: Tallies, more: Tallies, sign: number): Tallies {
  return {
    ...base,
    ...Object.fromEntries(Object.entries(more).map(([id, amount]) => [id, (base[id] ?? 0) + sign * amount])),
  };
}
