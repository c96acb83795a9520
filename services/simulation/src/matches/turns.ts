import type { MatchKit } from '@ludoteca/match-store';
import type { Turn } from '@ludoteca/protocol';
import { summariseMatch, type UserCard } from '@ludoteca/service-kit';
import type { Config } from '../config';
import { excusedUntil } from '../hosting/turn-watch';

/** The matches that are waiting for a user, soonest first. It reads their status records, and so loads none. */
export async function turnsOf(kit: MatchKit<Config>, user: UserCard): Promise<Turn[]> {
  // Twice the limit, since others can still seat a user who has reached it.
  const ids = await kit.matches.newest({ userId: user.id }, 0, 2 * kit.config.LUDOTECA_MAX_MATCHES_PER_USER);
  const records = await kit.matches.records(ids);
  const turns = await Promise.all(
    ids.map(async (id, index) => {
      const awaited = records[index]?.awaited.find(({ userId }) => userId === user.id);
      const header = awaited && (await kit.matches.header(id));
      if (!awaited || !header) return [];
      const daysPerTurn = header.policy?.daysPerTurn ?? null;
      const due = Math.max(
        Date.now() + (awaited.dueInMs ?? Number.POSITIVE_INFINITY),
        daysPerTurn ? excusedUntil(user) : 0,
      );
      return { due, turn: { ...(await summariseMatch(kit, header)), daysPerTurn } };
    }),
  );
  return turns
    .flat()
    .sort((a, b) => a.due - b.due || 0)
    .map(({ due, turn }) => ({ ...turn, dueAt: Number.isFinite(due) ? new Date(due).toISOString() : null }));
}
