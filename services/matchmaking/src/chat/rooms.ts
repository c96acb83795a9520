import { usersOf } from '@ludoteca/engine';
import type { MatchKit } from '@ludoteca/match-store';
import { notFound } from '@ludoteca/service-kit';
import { isActive, matchFacts } from '../match-facts';
import { keys } from '../store/keys';
import { ensureWelcome } from '../tables/table';
import { TableStore } from '../tables/table-store';

/** How one user stands in a room. Asides are what spectators say among themselves. */
export interface Place {
  isSpectator: boolean;
  speaksAside: boolean;
  /** True for only asides, false for none, and undefined for everything. */
  hearsAside: boolean | undefined;
}

const ROOM = /^(?:lobby|(table|match|group):([\w-]{1,64}))$/;
const VISIT_KEPT_SECONDS = 7 * 24 * 60 * 60;
const INSIDER: Place = { isSpectator: false, speaksAside: false, hearsAside: false };

export function isRoom(text: string): boolean {
  return ROOM.test(text);
}

export function roomFeed(room: string): string {
  return `chat:${room}`;
}

/** Throws unless the user may be in the room. */
export async function placeIn(kit: MatchKit, room: string, userId: string): Promise<Place> {
  const [whole, kind, id = ''] = ROOM.exec(room) ?? [];
  if (!whole) throw notFound('room');
  if (kind === 'table') ensureWelcome(await new TableStore(kit.redis).get(id), userId);
  if (kind === 'group') await ensureInGroup(kit, id, userId);
  if (kind !== 'match') return INSIDER;

  const match = await matchFacts(kit, id);
  if (usersOf(match).includes(userId)) return INSIDER;
  // A private match can be found through a profile, but what its players say is their own.
  if (match.visibility === 'private') return { isSpectator: true, speaksAside: true, hearsAside: true };
  return { isSpectator: true, speaksAside: await isActive(kit, id), hearsAside: undefined };
}

/** Staff may look in on any group's room. An archived class's is closed. */
async function ensureInGroup({ signIns }: MatchKit, groupId: string, userId: string): Promise<void> {
  const user = (await signIns.cards([userId])).get(userId);
  const isIn = user?.groups?.some(({ id, archived }) => id === groupId && !archived);
  if (!isIn && (!user || user.role === 'player')) throw notFound('room');
}

/** Nothing else says who was at a table that has closed, or who watched a match. */
export async function noteVisit({ redis }: MatchKit, room: string, userId: string): Promise<void> {
  if (room !== 'lobby') await redis.set(keys.visit(userId, room), 1, 'EX', VISIT_KEPT_SECONDS);
}

/** Everyone is in the lobby, and a match's players are in its room. */
export async function hasBeenIn(kit: MatchKit, room: string, userId: string): Promise<boolean> {
  if (room === 'lobby' || (await kit.redis.exists(keys.visit(userId, room)))) return true;
  const [, kind, id = ''] = ROOM.exec(room) ?? [];
  // A report is worth having even while the archive is away.
  const match = kind === 'match' ? await matchFacts(kit, id).catch(() => null) : null;
  return match !== null && usersOf(match).includes(userId);
}
