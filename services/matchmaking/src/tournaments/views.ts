import type { Entrant as EntrantRow } from '@ludoteca/db';
import {
  type Entrant,
  inShownOrder,
  type LobbyPlayer,
  type Pairing,
  type PairingResult,
  type Tournament,
  type TournamentSummary,
} from '@ludoteca/protocol';
import type { Config, LobbyKit } from '../config';
import { findPlayers } from '../players';
import { isTimed } from './formats';
import type { Standing } from './formats/format';
import { seriesScore } from './results';
import { battleOf, standingsOf } from './standings';
import { forfeitTime } from './times';
import {
  hasLeft,
  isDisqualified,
  NOBODY,
  type StoredPairing,
  type StoredTournament,
  seeded,
  type TournamentHead,
} from './tournament';

/** By user id. */
export type Players = ReadonlyMap<string, LobbyPlayer>;

const UNRANKED: Standing = { points: 0, rank: null, tieBreaks: [] };

export async function playersOf(kit: LobbyKit, entrants: readonly EntrantRow[]): Promise<Players> {
  const players = await findPlayers(
    kit,
    entrants.map(({ userId }) => userId),
  );
  for (const { userId: id, walkInName: name } of entrants)
    if (id && name) players.set(id, { id, name, guest: true, bot: false });
  return players;
}

export function winnersOf(tournament: TournamentHead): EntrantRow[] {
  return seeded(tournament).filter(({ seed }) => tournament.winnerSeeds?.includes(seed));
}

export function summaryOf(tournament: TournamentHead, players: Players): TournamentSummary {
  const { revision, name, game, mode, options, format, rated, overTheBoard, status, ending, maxPlayers } = tournament;
  return {
    ...{ id: String(tournament.id), revision, name, game, mode, options, format, rated, overTheBoard },
    ...tournament.settings,
    ...{ status, ending, maxPlayers },
    groups: tournament.groupIds.map((id, at) => ({ id, name: tournament.groupNames[at] ?? '' })),
    weekly: tournament.weeklyIn !== null,
    pausedAt: tournament.pausedAt?.toISOString() ?? null,
    startsAt: tournament.startsAt?.toISOString() ?? null,
    endsAt: tournament.endsAt?.toISOString() ?? null,
    players: tournament.entrants.length,
    winners: winnersOf(tournament).flatMap(({ userId }) => players.get(userId ?? '') ?? []),
    createdAt: tournament.createdAt.toISOString(),
  };
}

export function viewOf(config: Config, tournament: StoredTournament, players: Players): Tournament {
  const standings = standingsOf(tournament);
  return inShownOrder({
    ...summaryOf(tournament, players),
    entrants: tournament.entrants.map((row) => entrantOf(row, players, standings.get(row.seed ?? NOBODY) ?? UNRANKED)),
    pairings: tournament.pairings.map((pairing) => pairingOf(config, tournament, pairing)),
    battle: battleOf(tournament, standings),
  });
}

function entrantOf(row: EntrantRow, players: Players, standing: Standing): Entrant {
  const { userId, seed, paused, byes, groupId } = row;
  return {
    id: Number(row.id),
    player: players.get(userId ?? '') ?? null,
    seed,
    withdrawn: hasLeft(row),
    disqualified: isDisqualified(row),
    paused,
    ...standing,
    ...(byes.length > 0 && { byes }),
    ...(groupId !== null && { groupId }),
  };
}

function pairingOf(config: Config, tournament: StoredTournament, pairing: StoredPairing): Pairing {
  const { number, round, bracket, board, seeds, status, dueAt, matchIds, reason } = pairing;
  const isIdle = tournament.status !== 'running' && !reason;
  const mayForfeit =
    !isIdle && status === 'due' && !isTimed(tournament) && !tournament.pausedAt && !tournament.settings.daysPerTurn;
  return {
    number,
    round,
    ...(bracket !== 'main' && { bracket }),
    ...(board !== null && { board }),
    seeds: seeds.map((seed) => (seed === NOBODY ? null : seed)),
    status: isIdle ? 'later' : status === 'starting' ? 'due' : status,
    forfeitAt: mayForfeit && dueAt ? new Date(forfeitTime(config, dueAt)).toISOString() : null,
    matchIds,
    ...((tournament.settings.bestOf ?? 1) > 1 && { score: seriesScore(pairing) }),
    result: resultOf(pairing),
  };
}

function resultOf({ reason, winner, ranks, byOrganiser }: StoredPairing): PairingResult | null {
  return reason && { winner, reason, ...(ranks.length > 2 && { ranks }), ...(byOrganiser && { byOrganiser }) };
}
