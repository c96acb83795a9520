import type { Prisma } from '@ludoteca/db';
import { Problem } from '@ludoteca/protocol';
import { classesOf, isSheltered, type Kit, notFound, roleIn, type UserCard, WordFilter } from '@ludoteca/service-kit';
import { isMuted } from '../chat/speech';
import type { TournamentHead } from './tournament';

type Audience = { groupIds: readonly string[] };

export function isStaff(user: UserCard | null): boolean {
  return user !== null && user.role !== 'player';
}

/** A group's tournament exists only for its members and for staff. */
export function ensureSeen(viewer: UserCard | null, { groupIds }: Audience): void {
  const isSeen = groupIds.length === 0 || isStaff(viewer) || groupIds.some((id) => roleIn(viewer, id));
  if (!isSeen) throw notFound('tournament');
}

/** The same rule, for a list. */
export function seenBy(viewer: UserCard | null): Prisma.TournamentWhereInput {
  if (isStaff(viewer)) return {};
  return {
    OR: [{ groupIds: { isEmpty: true } }, { groupIds: { hasSome: viewer?.groups?.map(({ id }) => id) ?? [] } }],
  };
}

export function ensureOrganiser(caller: UserCard, { groupIds }: Audience): void {
  if (isStaff(caller) || (groupIds.length > 0 && groupIds.every((id) => roleIn(caller, id) === 'leader'))) return;
  throw new Problem(403, 'forbidden', 'Only staff may do this, or a leader for their own group.');
}

/** Anyone can found a team, so leading one gives no right to put its members into matches. */
export function entersOthers(organiser: UserCard, { groupIds, overTheBoard }: TournamentHead): boolean {
  return isStaff(organiser) || overTheBoard || groupIds.every((id) => classesOf(organiser).includes(id));
}

export function ensureEntersOthers(organiser: UserCard, tournament: TournamentHead): void {
  if (!entersOthers(organiser, tournament))
    throw new Problem(403, 'own-entry-only', 'A team’s members enter an online tournament themselves.');
}

export function isBanned({ bannedUntil = 0 }: UserCard): boolean {
  return bannedUntil > Date.now();
}

/** A pupil who meets only their classes would shut everyone else out of any other tournament. */
export function isKeptOut(user: UserCard, { groupIds, entrants }: TournamentHead): boolean {
  const isOfClass = classesOf(user).some((id) => groupIds.includes(id));
  return isSheltered(user) && !isOfClass && !entrants.some(({ userId }) => userId === user.id);
}

/** A name that others read must be no way round a mute or the word filter. */
export async function ensureFitToShow(kit: Kit, author: UserCard, name: string): Promise<void> {
  if (isStaff(author)) return;
  if (isMuted(author)) throw new Problem(403, 'muted', 'You are muted for a while.');
  if (WordFilter.of((await kit.switches.get()).filteredWords).refusesName(name))
    throw new Problem(422, 'filtered-word', 'The club does not allow a word in this name. Choose another.');
}
