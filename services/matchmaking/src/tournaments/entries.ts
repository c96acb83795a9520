import type { Transaction } from '@ludoteca/db';
import { Problem } from '@ludoteca/protocol';
import type { Lobby } from '../lobby';
import { ratingOf } from '../queue/ratings';
import { moveOn } from './director';
import { changeTournament, readTournament, type StoredTournament } from './tournament-store';

export function ensureSignUp({ status }: StoredTournament): void {
  if (status !== 'sign-up') throw new Problem(409, 'sign-up-closed', 'The sign-up for this tournament has closed.');
}

export async function enter(lobby: Lobby, id: bigint, userId: string): Promise<void> {
  const { game, mode } = await readTournament(lobby.db, id);
  const { skill } = await ratingOf(lobby.kit, userId, game, mode);
  await changeTournament(lobby, id, async (tournament, tx) => {
    const { entrants, maxPlayers } = tournament;
    ensureSignUp(tournament);
    if (entrants.some((entrant) => entrant.userId === userId)) return;
    if (entrants.length >= maxPlayers) throw new Problem(409, 'tournament-full', 'This tournament is full.');
    entrants.push(await tx.entrant.create({ data: { tournamentId: id, userId, skill } }));
  });
}

/** Says whether there was an entry to withdraw. */
export async function withdraw(tournament: StoredTournament, tx: Transaction, userId: string): Promise<boolean> {
  const entrant = tournament.entrants.find((one) => one.userId === userId && !one.withdrawn);
  if (entrant && tournament.status === 'sign-up') {
    await tx.entrant.delete({ where: { id: entrant.id } });
    tournament.entrants = tournament.entrants.filter((other) => other !== entrant);
    return true;
  }
  if (!entrant || tournament.status !== 'running') return false;
  entrant.withdrawn = true;
  moveOn(tournament);
  return true;
}

/** A ban that will end leaves the user in tournaments that have not begun. */
export async function withdrawBanned(lobby: Lobby, userId: string, isForGood: boolean): Promise<void> {
  const status = { in: isForGood ? ['sign-up', 'running'] : ['running'] };
  for (const { tournamentId } of await lobby.db.entrant.findMany({ where: { userId, tournament: { status } } })) {
    await changeTournament(lobby, tournamentId, async (tournament, tx) => {
      await withdraw(tournament, tx, userId);
    });
  }
}

/** Withdraws a user from all that they are in. Their past results stay, under no name. */
export async function forgetEntries(lobby: Lobby, userId: string): Promise<void> {
  for (const { tournamentId } of await lobby.db.entrant.findMany({ where: { userId } })) {
    await changeTournament(lobby, tournamentId, async (tournament, tx) => {
      await withdraw(tournament, tx, userId);
      for (const entrant of tournament.entrants) if (entrant.userId === userId) entrant.userId = null;
    });
  }
}
