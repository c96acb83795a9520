import { randomBytes } from 'node:crypto';
import type { Entrant, Transaction } from '@ludoteca/db';
import { type EntryChange, Problem } from '@ludoteca/protocol';
import { mayMeet, notFound, roleIn, type UserCard } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { ratingOf } from '../queue/ratings';
import { oneLine } from '../text';
import { isKeptOut } from './access';
import { notInFormat, tournamentOver } from './corrections';
import { formatOf } from './formats';
import { latestRound } from './formats/swiss';
import { isOver, type StoredTournament, type TournamentHead } from './tournament';

const MOST_REQUESTED_BYES = 2;

export interface Candidate {
  userId: string;
  skill: number;
  /** Their side in a battle. */
  groupId: string | null;
  walkInName?: string;
}

/** Asks for the rating, so call it before the tournament is locked. */
export async function candidateOf(
  { kit }: Lobby,
  tournament: TournamentHead,
  user: UserCard,
  side: string | undefined,
): Promise<Candidate> {
  const { game, mode, groupIds } = tournament;
  const groupId = groupIds.find((id) => roleIn(user, id) && (groupIds.length === 1 || (side ?? id) === id));
  if (groupIds.length > 0 && !groupId) throw notInGroup();
  if (isKeptOut(user, tournament)) throw cannotMeet();
  const { skill } = await ratingOf(kit, user.id, game, mode);
  return { userId: user.id, skill, groupId: groupIds.length > 1 ? (groupId ?? null) : null };
}

export function walkIn(
  { overTheBoard, groupIds, entrants }: TournamentHead,
  { name, rating, groupId = '' }: { name: string; rating: number; groupId?: string },
): Required<Candidate> {
  const walkInName = oneLine(name);
  if (!overTheBoard) throw notInFormat('Only a tournament over the board takes players without an account.');
  if (walkInName === '') throw new Problem(400, 'invalid-request', 'name: write one that can be seen.');
  if (entrants.some((entrant) => entrant.walkInName === walkInName))
    throw new Problem(409, 'already-entered', 'Someone of that name has been entered.');
  if (groupIds.length > 1 && !groupIds.includes(groupId)) throw notInGroup();
  const userId = `walk-in-${randomBytes(8).toString('hex')}`;
  return { userId, walkInName, skill: rating, groupId: groupIds.length > 1 ? groupId : null };
}

export function entrantOf({ entrants }: TournamentHead, userId: string): Entrant | undefined {
  return entrants.find((entrant) => entrant.userId === userId);
}

export function ensureEntrant(tournament: TournamentHead, userId: string): Entrant {
  const entrant = entrantOf(tournament, userId);
  if (!entrant) throw notFound('entrant');
  return entrant;
}

export function takesEntries(tournament: TournamentHead): boolean {
  return tournament.status === 'sign-up' || (tournament.status === 'running' && !!formatOf(tournament).length);
}

export function signUpClosed(): Problem {
  return new Problem(409, 'sign-up-closed', 'The sign-up for this tournament has closed.');
}

/** Enters all of them or none. Anyone who is in already stays as they are. */
export async function enter(
  { kit }: Lobby,
  tx: Transaction,
  tournament: StoredTournament,
  candidates: readonly Candidate[],
): Promise<void> {
  const { id: tournamentId, entrants, maxPlayers, status } = tournament;
  if (!takesEntries(tournament)) throw signUpClosed();
  const newcomers = candidates.filter(({ userId }) => !entrantOf(tournament, userId));
  if (entrants.length + newcomers.length > maxPlayers)
    throw new Problem(409, 'tournament-full', 'This tournament is full.');

  const cards = await kit.signIns.cards([...entrants, ...newcomers].flatMap(({ userId }) => userId ?? []));
  const everyone = [...cards.values()];
  for (const card of newcomers.flatMap(({ userId }) => cards.get(userId) ?? []))
    if (!everyone.every((other) => mayMeet(card, other))) throw cannotMeet();

  const data = newcomers
    .toSorted((a, b) => b.skill - a.skill)
    .map((one, at) => ({ ...one, tournamentId, seed: status === 'running' ? entrants.length + at + 1 : null }));
  entrants.push(...(await tx.entrant.createManyAndReturn({ data })));
}

/** For one who had paused or withdrawn. */
export function comeBack(entrant: Entrant): void {
  if (entrant.removed || entrant.banRevision !== null)
    throw new Problem(403, 'disqualified', 'This player has been removed from the tournament.');
  entrant.withdrawn = entrant.paused = false;
}

export function withdraw(tournament: StoredTournament, entrant: Entrant): void {
  if (tournament.status === 'sign-up') tournament.entrants = tournament.entrants.filter((other) => other !== entrant);
  else if (tournament.status === 'running') entrant.withdrawn = true;
}

export function changeEntry(
  tournament: StoredTournament,
  entrant: Entrant,
  { paused, byes }: EntryChange,
  by: 'player' | 'organiser',
): void {
  const { length } = formatOf(tournament);
  if (isOver(tournament)) throw tournamentOver();
  if (paused !== undefined && !length) throw notInFormat('Only in a Swiss or an arena can a player pause.');
  entrant.paused = paused ?? entrant.paused;
  if (!byes) return;
  if (length !== 'rounds') throw notInFormat('Only a Swiss has byes to ask for.');

  const [latest, last] = [latestRound(tournament), tournament.settings.rounds ?? 0];
  const all = [...new Set([...entrant.byes.filter((round) => round <= latest), ...byes])].sort((a, b) => a - b);
  const added = all.filter((round) => !entrant.byes.includes(round));
  const isTooMuch = by === 'player' && added.length > 0 && (all.length > MOST_REQUESTED_BYES || added.includes(last));
  if (isTooMuch || added.some((round) => round <= latest || round > last)) {
    const rule = `A player may ask for ${MOST_REQUESTED_BYES}, and not for the last round.`;
    throw new Problem(422, 'bye-refused', `A bye must be for a round that has yet to be paired. ${rule}`);
  }
  entrant.byes = all;
}

function cannotMeet(): Problem {
  return new Problem(403, 'cannot-meet', 'A class’s settings keep some of these players apart.');
}

function notInGroup(): Problem {
  return new Problem(403, 'not-in-group', 'This tournament is only for the members of its group.');
}
