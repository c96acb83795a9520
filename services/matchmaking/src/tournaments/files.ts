import { ANONYMOUS, type Pairing, type Tournament } from '@ludoteca/protocol';
import { notFound, sightOf, type UserCard } from '@ludoteca/service-kit';
import { csvText } from '@ludoteca/service-kit/csv';
import { writeTrf } from '@ludoteca/swiss';
import type { LobbyKit } from '../config';
import { formatOf } from './formats';
import { crosstableOf, latestRound } from './formats/swiss';
import type { StoredTournament } from './tournament';
import { playersOf, viewOf } from './views';

/** A file does not pass through the veil, so it names each player as the viewer may see them. */
export async function fileOf(
  kit: LobbyKit,
  tournament: StoredTournament,
  file: string,
  viewer: UserCard | null,
): Promise<{ type: string; text: string }> {
  const players = await playersOf(kit, tournament.entrants);
  const named = new Map(players);
  for (const [id, card] of await kit.signIns.cards([...players.keys()])) {
    const names = { nothing: ANONYMOUS, name: card.name, 'real-name': card.pupil?.realName ?? card.name };
    named.set(id, { id, name: names[sightOf(viewer, card)], guest: card.guest, bot: card.bot });
  }
  const view = viewOf(kit.config, tournament, named);
  if (file === 'standings.csv') return { type: 'text/csv', text: standingsCsv(tournament, view) };
  if (file === 'pairings.csv') return { type: 'text/csv', text: pairingsCsv(view) };
  if (file === 'report.trf' && formatOf(tournament).length === 'rounds' && tournament.status !== 'sign-up')
    return { type: 'text/plain', text: report(tournament, view) };
  throw notFound('file');
}

function standingsCsv(tournament: StoredTournament, { entrants, groups }: Tournament): string {
  const { tieBreaks } = formatOf(tournament);
  const rows = entrants.map((entrant) => ({
    ...entrant,
    name: entrant.player?.name ?? ANONYMOUS,
    group: groups.find(({ id }) => id === entrant.groupId)?.name,
    ...Object.fromEntries(tieBreaks.map((name, at) => [name, entrant.tieBreaks[at]])),
  }));
  const who = groups.length > 1 ? ['name', 'group'] : ['name'];
  return csvText(['rank', ...who, 'seed', 'points', ...tieBreaks, 'withdrawn', 'disqualified'], rows);
}

/** A place for each player, since a spreadsheet would read a result such as 1-0 as a date. */
function pairingsCsv({ pairings, entrants, seats = 2 }: Tournament): string {
  const names = new Map(entrants.map(({ seed, player }) => [seed, player?.name ?? ANONYMOUS]));
  const sides = Array.from({ length: seats }, (_, at) => [`player ${at + 1}`, `place ${at + 1}`]);
  const boards = new Map<string, number>();
  const rows = pairings.map((pairing) => {
    const { round, bracket = 'main', seeds, status, result } = pairing;
    const inRound = (boards.get(`${bracket} ${round}`) ?? 0) + 1;
    boards.set(`${bracket} ${round}`, inRound);
    const { board = inRound } = pairing;
    const cells = seeds.flatMap((seed, at) => [
      [`player ${at + 1}`, seed && names.get(seed)],
      [`place ${at + 1}`, seed && placeOf(pairing, at)],
    ]);
    return { round, bracket, board, ...Object.fromEntries(cells), result: result?.reason ?? status };
  });
  return csvText(['round', 'bracket', 'board', ...sides.flat(), 'result'], rows);
}

function placeOf({ seeds, result }: Pairing, side: number): number | undefined {
  if (result?.ranks) return result.ranks[side];
  if (result?.winner) return result.winner === seeds[side] ? 1 : 2;
  return result?.reason === 'drawn' ? 1 : undefined;
}

/** The rounds that are over. Whoever sits out the next is marked, so that another program pairs it as we do. */
function report(tournament: StoredTournament, { name, entrants, pairings, status }: Tournament): string {
  const { seeds, players, ...swiss } = crosstableOf(tournament);
  const next = swiss.roundsPlayed + 1;
  const isPaired = latestRound(tournament) === next;
  const lines = players.map(({ number, rounds }) => {
    const entrant = entrants.find(({ seed }) => seed === seeds[number - 1]);
    const isIn = isPaired
      ? pairings.some((pairing) => pairing.round === next && pairing.seeds.includes(entrant?.seed ?? 0))
      : !entrant?.withdrawn && !entrant?.paused;
    const hasBye = entrant?.byes?.includes(next) && (isPaired ? isIn : !entrant.withdrawn);
    if (status === 'running' && (hasBye || !isIn)) rounds.push({ type: 'absence', points: hasBye ? 0.5 : 0 });
    return { number, rounds, name: entrant?.player?.name ?? ANONYMOUS, rank: entrant?.rank ?? null };
  });
  return writeTrf({ ...swiss, name, players: lines });
}
