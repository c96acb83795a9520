import type { Entrant, LobbyPlayer, Pairing, Tournament } from '@ludoteca/protocol';
import type { Config, LobbyKit } from '../config';
import { findPlayers } from '../players';
import { forfeitTime } from './director';
import type { Bout } from './draw';
import { standingsOf } from './standings';
import type { StoredTournament } from './tournament-store';

export async function describeTournament(kit: LobbyKit, tournament: StoredTournament): Promise<Tournament> {
  const { name, game, mode, format, rated, status, maxPlayers } = tournament;
  const players = await findPlayers(
    kit,
    tournament.entrants.map(({ userId }) => userId),
  );
  const entrants = entrantsOf(tournament, players);
  const first = entrants.filter(({ rank, points }) => rank === 1 && (points > 0 || format === 'knockout'));
  return {
    id: String(tournament.id),
    name,
    game,
    mode,
    format,
    rated,
    status,
    startsAt: tournament.startsAt?.toISOString() ?? null,
    maxPlayers,
    players: entrants.length,
    winners: status === 'finished' ? first.flatMap(({ player }) => player ?? []) : [],
    createdAt: tournament.createdAt.toISOString(),
    entrants,
    pairings: (tournament.draw?.bouts ?? []).map((bout) => pairingOf(kit.config, bout, status === 'running')),
  };
}

function entrantsOf(
  { entrants, draw, format }: StoredTournament,
  players: ReadonlyMap<string, LobbyPlayer>,
): Entrant[] {
  const standings = standingsOf(draw?.bouts ?? [], format);
  return entrants
    .map(({ userId, seed, withdrawn }) => ({
      player: players.get(userId ?? '') ?? null,
      seed,
      withdrawn,
      ...(standings.get(seed ?? 0) ?? { points: 0, rank: null }),
    }))
    .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0) || (a.seed ?? 0) - (b.seed ?? 0));
}

function pairingOf(
  config: Config,
  { round, seeds, status, dueAt, matchIds, result }: Bout,
  isRunning: boolean,
): Pairing {
  const shown = { round, seeds, matchIds, result, forfeitAt: null };
  if (!isRunning && !result) return { ...shown, status: 'later' };
  if (status === 'due' && dueAt !== null)
    return { ...shown, status, forfeitAt: new Date(forfeitTime(config, dueAt)).toISOString() };
  return { ...shown, status: status === 'starting' ? 'due' : status };
}
