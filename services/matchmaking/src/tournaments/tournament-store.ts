import { isDeepStrictEqual } from 'node:util';
import type { Entrant, Prisma, Tournament as Row, Transaction } from '@ludoteca/db';
import type { TournamentFormat, TournamentSummary } from '@ludoteca/protocol';
import { notFound } from '@ludoteca/service-kit';
import type { AddJob } from '@ludoteca/service-kit/database';
import type { Config } from '../config';
import type { Lobby } from '../lobby';
import { commit } from '../store/change';
import { put } from '../store/events';
import { setAlarm } from './alarms';
import type { Draw } from './draw';

export interface StoredTournament extends Omit<Row, 'format' | 'status' | 'draw'> {
  format: TournamentFormat;
  status: TournamentSummary['status'];
  draw: Draw | null;
  /** In order of sign-up. */
  entrants: Entrant[];
}

export const WITH_ENTRANTS = { entrants: { orderBy: { id: 'asc' } } } as const;

/** A player's coming back, by a request or from another match, is no event. */
const AWAIT_PLAYERS_MS = 1000;

export function tournamentFeed(id: bigint): string {
  return `tournament:${id}`;
}

/** Only this folder writes these rows, so their text and JSON columns hold what the types say. */
export function fromRow(row: Row & { entrants: Entrant[] }): StoredTournament {
  return row as unknown as StoredTournament;
}

export async function readTournament(db: Transaction, id: bigint): Promise<StoredTournament> {
  const row = await db.tournament.findUnique({ where: { id }, include: WITH_ENTRANTS });
  if (!row) throw notFound('tournament');
  return fromRow(row);
}

/**
 * Runs `work` on a locked tournament. Whatever it changes of the status, the draw, and the entrants' seeds and
 * withdrawals is stored. Work that adds or deletes an entrant's row must change the list too.
 */
export async function changeTournament(
  { kit, outbox }: Lobby,
  id: bigint,
  work: (tournament: StoredTournament, tx: Transaction, addJob: AddJob) => Promise<unknown>,
): Promise<void> {
  const { tournament, revision } = await outbox.transaction(async (tx, addJob) => {
    await tx.$executeRaw`SELECT FROM matchmaking.tournaments WHERE id = ${id} FOR UPDATE`;
    const tournament = await readTournament(tx, id);
    const before = structuredClone(tournament);
    await work(tournament, tx, addJob);
    if (isDeepStrictEqual(tournament, before)) return { tournament, revision: null };

    const earlier = new Map(before.entrants.map((entrant) => [entrant.id, entrant]));
    for (const entrant of tournament.entrants) {
      const { id: entrantId, userId, seed, withdrawn } = entrant;
      if (isDeepStrictEqual(entrant, earlier.get(entrantId) ?? entrant)) continue;
      await tx.entrant.update({ where: { id: entrantId }, data: { userId, seed, withdrawn } });
    }
    const { status, startsAt } = tournament;
    const draw = (tournament.draw ?? undefined) as Prisma.InputJsonObject | undefined;
    await tx.tournament.update({ where: { id }, data: { status, startsAt, draw, revision: before.revision + 1 } });
    return { tournament, revision: before.revision + 1 };
  });
  await setAlarm(kit, id, nextLookAt(kit.config, tournament));
  if (revision !== null) await commit(kit.redis, { writes: [put(tournamentFeed(id), { id: String(id), revision })] });
}

/** When a tournament next needs the director, if no event comes first. */
function nextLookAt(config: Config, { status, startsAt, draw }: StoredTournament): number | null {
  if (status === 'sign-up') return startsAt?.getTime() ?? null;
  const dueTimes = (draw?.bouts ?? []).flatMap((bout) => (bout.status === 'due' ? (bout.dueAt ?? []) : []));
  if (status !== 'running' || dueTimes.length === 0) return null;
  const opensAt = Math.min(...dueTimes) + config.LUDOTECA_TOURNAMENT_BREAK_SECONDS * 1000;
  return opensAt > Date.now() ? opensAt : Date.now() + AWAIT_PLAYERS_MS;
}
