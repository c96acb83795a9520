import { mayMeet } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { resumedAt } from '../presence/uptime';
import { heldBy } from '../starts/claims';
import { isInMode } from './creation';
import { isTimed } from './formats';
import { isPlayStopped, mayPlay } from './hall';
import { forfeit, inSeatOrder } from './results';
import { breakMs, forfeitTime } from './times';
import { decide, type StoredPairing, type StoredTournament } from './tournament';

/** An arena's pairing that cannot start within this is dropped, and its players are paired anew. */
const ARENA_CALL_MS = 3000;

/** Opens the match of each due pairing whose players are there, and forfeits those who have stayed away too long. */
export async function callPlayers(lobby: Lobby, tournament: StoredTournament): Promise<void> {
  const due = tournament.pairings.filter(({ status }) => status === 'due');
  if (due.length === 0) return;
  const isStopped = tournament.pausedAt !== null || (await isPlayStopped(lobby, tournament));
  const resumed = await resumedAt(lobby.kit.redis);
  await Promise.all(
    due.map(async (pairing) => {
      // Nobody forfeits for time in which the club was down.
      pairing.dueAt &&= new Date(Math.min(Math.max(pairing.dueAt.getTime(), resumed), Date.now()));
      if (isStopped) pairing.dueAt = null;
      else await call(lobby, tournament, pairing);
    }),
  );
  const isGivenUp = ({ status, dueAt }: StoredPairing): boolean =>
    status === 'due' && (!dueAt || Date.now() - dueAt.getTime() > ARENA_CALL_MS);
  if (isTimed(tournament)) tournament.pairings = tournament.pairings.filter((pairing) => !isGivenUp(pairing));
}

async function call(lobby: Lobby, tournament: StoredTournament, pairing: StoredPairing): Promise<void> {
  const { kit, presence } = lobby;
  const rest = breakMs(kit.config, tournament);
  if (pairing.dueAt && Date.now() < pairing.dueAt.getTime() + rest) return;
  const userAt = (seed: number): string => tournament.entrants.find((one) => one.seed === seed)?.userId ?? '';
  const users = inSeatOrder(tournament, pairing, pairing.matchIds.length, pairing.seeds).map(userAt);
  const isOverDays = tournament.settings.daysPerTurn !== undefined;
  const [present, held, found] = await Promise.all([
    isOverDays ? users : presence.presentAmong(users),
    heldBy(kit, isOverDays ? [] : users),
    kit.signIns.cards(users),
  ]);
  const cards = [...found.values()];

  if (!cards.every(mayPlay) || (await isInTournament(lobby, held))) pairing.dueAt = null;
  // With half a break, it comes before the next pairing of the tournament that held it up.
  else if (!pairing.dueAt) pairing.dueAt = new Date(Date.now() - rest / 2);
  else if (!cards.every((one) => cards.every((other) => mayMeet(one, other))))
    decide(pairing, { winner: null, reason: 'void' });
  else if (present.length === users.length && (await startMatch(lobby, tournament, pairing, users)))
    pairing.status = 'starting';
  else if (!isTimed(tournament) && Date.now() >= forfeitTime(kit.config, pairing.dueAt)) {
    const absent = users.filter((userId, seat) => !present.includes(userId) || held[seat]);
    const seeds = pairing.seeds.filter((seed) => absent.includes(userAt(seed)));
    if (seeds.length > 0) forfeit(tournament, pairing, seeds);
  }
}

async function isInTournament({ kit }: Lobby, matchIds: readonly (string | null)[]): Promise<boolean> {
  const headers = await Promise.all(matchIds.map((id) => (id ? kit.matches.header(id) : null)));
  return headers.some((header) => header?.origin.type === 'tournament');
}

async function startMatch(
  { games, starter }: Lobby,
  { id, game, mode, options, settings, rated }: StoredTournament,
  { nextMatchId }: StoredPairing,
  users: string[],
): Promise<boolean> {
  if (!nextMatchId) throw new Error('A pairing that is due has no match id.');
  const verdict = await starter.start(
    {
      matchId: nextMatchId,
      game,
      mode: isInMode(games.mode(game, mode), { options, settings }) ? mode : null,
      daysPerTurn: settings.daysPerTurn,
      rated,
      visibility: 'public',
      origin: { type: 'tournament', id: String(id) },
      options: options ?? games.mode(game, mode).options,
      seats: users.map((userId) => ({ type: 'user', userId })),
    },
    { writes: [] },
  );
  return verdict.type === 'done';
}
