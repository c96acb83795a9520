import type { Entrant, Pairing, Tournament } from '@ludoteca/protocol';

/** Whether everyone plays round by round, so that a round is a sheet of boards. */
export function hasRounds({ format }: Pick<Tournament, 'format'>): boolean {
  return format === 'swiss' || format === 'round-robin';
}

/** Whether players may come late, pause, and come back. */
export function isDropIn({ format }: Pick<Tournament, 'format'>): boolean {
  return format === 'swiss' || format === 'arena';
}

export function takesEntries(tournament: Tournament): boolean {
  return tournament.status === 'sign-up' || (tournament.status === 'running' && isDropIn(tournament));
}

export function isOver({ status }: Pick<Tournament, 'status'>): boolean {
  return status === 'finished' || status === 'cancelled';
}

export function isOpen({ status }: Pairing): boolean {
  return status === 'due' || status === 'playing';
}

export function liveMatchOf({ status, matchIds }: Pairing): string | undefined {
  return status === 'playing' ? matchIds.at(-1) : undefined;
}

/** The latest that has been paired, or 0. */
export function lastRound({ pairings }: Tournament): number {
  return pairings.at(-1)?.round ?? 0;
}

/** Whether a Swiss can lose a round and keep all that have been paired. */
export function canDropRound(tournament: Tournament): boolean {
  return (tournament.rounds ?? 0) > Math.max(1, lastRound(tournament));
}

/** Of one that has finished. Unlike `winners`, it has those whose accounts have been deleted. */
export function championsOf({ entrants, winners, format }: Tournament): Entrant[] {
  return entrants.filter(({ player, rank, points }) =>
    player ? winners.some(({ id }) => id === player.id) : rank === 1 && (points > 0 || format === 'knockout'),
  );
}

export function currentRound(tournament: Tournament): number {
  return (
    (tournament.pairings.find(isOpen) ?? tournament.pairings.find(({ result }) => !result))?.round ??
    lastRound(tournament)
  );
}

/** What the room needs to see now. */
export function currentPairings(tournament: Tournament): Pairing[] {
  const round = hasRounds(tournament) ? currentRound(tournament) : null;
  return tournament.pairings.filter((pairing) => pairing.round === round || isOpen(pairing));
}

/** By pairing number: the real board that each was sent to, or else its place in its round, or its own number. A bye has none. */
export function boardsOf(tournament: Tournament): Map<number, number> {
  let inRound = 0;
  return new Map(
    tournament.pairings
      .filter(({ seeds }) => !seeds.includes(null))
      .map(({ number, round, board }, at, all) => {
        inRound = all[at - 1]?.round === round ? inRound + 1 : 1;
        return [number, board ?? (hasRounds(tournament) ? inRound : number)];
      }),
  );
}

/** As on a score sheet, such as `1–0`. Null where there is none to write. */
export function scoreOf({ seeds, result }: Pairing): string | null {
  if (!result || seeds.includes(null)) return null;
  if (result.ranks) return result.ranks.join(' · ');
  if (result.reason === 'drawn') return '½–½';
  if (result.reason === 'forfeit') return seeds.map((seed) => (seed === result.winner ? '+' : '−')).join(' ');
  return result.winner === null ? null : seeds.map((seed) => (seed === result.winner ? 1 : 0)).join('–');
}
