import { formatOf, isTimed } from './formats';
import { isBuiltOn } from './formats/bracket';
import { sum } from './formats/format';
import {
  decide,
  reopen,
  type StoredPairing,
  type StoredTournament,
  seeded,
  seedsOf,
  type Verdict,
  wasPlayed,
} from './tournament';

/** How a match ended, by seat: who came where, or who kept it from being played. */
export type MatchEnding = { endedAt: number } & (
  | { type: 'played'; ranks: number[]; isShort: boolean }
  | { type: 'spoilt'; seat: number }
  | { type: 'void' }
);

/** After this many forfeits a player is out, so that nobody else waits for them. */
const MOST_FORFEITS = 2;

/** Puts a list in the order of the seeds into that of the seats of match number `index`, or the other way. */
export function inSeatOrder<Item>(
  tournament: StoredTournament,
  pairing: StoredPairing,
  index: number,
  items: Item[],
): Item[] {
  return formatOf(tournament).swapsSeats?.(pairing, index) ? items.toReversed() : items;
}

/** The match whose end it is waiting to hear of. One that beat the bell counts, however late the news comes. */
export function awaitedMatch({ status, reason, matchIds, outcomes }: StoredPairing): string | undefined {
  return status === 'playing' || reason === 'unfinished' ? matchIds[outcomes.length] : undefined;
}

/** Applies the end of the awaited match. `replays` is how many more matches a pairing may get for want of a result. */
export function conclude(
  tournament: StoredTournament,
  pairing: StoredPairing,
  end: MatchEnding,
  replays: number,
): void {
  const { endsAt, pausedAt } = tournament;
  const index = pairing.outcomes.length;
  const isLate = endsAt !== null && !pausedAt && end.endedAt > endsAt.getTime();
  const ranks = end.type === 'played' && !isLate ? inSeatOrder(tournament, pairing, index, end.ranks) : null;
  pairing.outcomes = [...pairing.outcomes, ranks];

  if (isLate) {
    if (!pairing.reason) decide(pairing, { winner: null, reason: 'unfinished' });
  } else if (end.type === 'spoilt') {
    forfeit(tournament, pairing, inSeatOrder(tournament, pairing, index, pairing.seeds).slice(end.seat, end.seat + 1));
  } else if (formatOf(tournament).eliminates) {
    const verdict = seriesVerdict(tournament, pairing, replays);
    if (verdict) decide(pairing, verdict);
    else reopen(pairing);
  } else if (ranks) {
    decide(pairing, { ...verdictOf(pairing, ranks), isShort: end.type === 'played' && end.isShort });
  } else if (index < replays && !isTimed(tournament)) reopen(pairing);
  else decide(pairing, { winner: null, reason: 'void' });
}

export function verdictOf({ seeds }: StoredPairing, ranks: number[]): Verdict {
  const places = ranks.map((rank) => 1 + ranks.filter((other) => other < rank).length);
  const [winner = null, ...level] = seeds.filter((_, at) => places[at] === 1);
  return level.length > 0 ? { winner: null, reason: 'drawn', ranks: places } : { winner, reason: 'won', ranks: places };
}

/** In an arena the absent are paused, and elsewhere withdrawn if it is not their first time. */
export function forfeit(tournament: StoredTournament, pairing: StoredPairing, absent: readonly number[]): void {
  const [winner = null, ...others] = pairing.seeds.filter((seed) => !absent.includes(seed));
  decide(pairing, others.length > 0 ? { winner: null, reason: 'void' } : { winner, reason: 'forfeit' });
  for (const entrant of seeded(tournament).filter(({ seed }) => absent.includes(seed))) {
    const forfeits = tournament.pairings.filter(
      ({ reason, winner, seeds }) => reason === 'forfeit' && winner !== entrant.seed && seeds.includes(entrant.seed),
    );
    if (isTimed(tournament)) entrant.paused = true;
    else if (forfeits.length >= MOST_FORFEITS) entrant.withdrawn = true;
  }
}

/** Staff have voided a match. A knockout plays it again if it still can; otherwise nobody has won it. */
export function voidMatch(tournament: StoredTournament, pairing: StoredPairing, matchId: string): void {
  const index = pairing.matchIds.indexOf(matchId);
  const isAwaited = awaitedMatch(pairing) === matchId;
  if (!isAwaited && !pairing.outcomes[index]) return;
  pairing.outcomes = Object.assign([...pairing.outcomes], { [index]: null });
  const restsOnIt = isAwaited ? !pairing.reason : wasPlayed(pairing) && !pairing.byOrganiser;
  if (!restsOnIt) return;

  const { eliminates } = formatOf(tournament);
  if (eliminates && pairing.winner && clearWinnerOf(tournament, pairing) === pairing.winner) return;
  if (eliminates && tournament.status === 'running' && !isBuiltOn(tournament, pairing)) reopen(pairing);
  else decide(pairing, { winner: null, reason: 'void' });
}

/** Each side's points in the matches that count. */
export function seriesScore({ outcomes }: StoredPairing): [number, number] {
  const firsts = outcomes.flatMap((ranks) => (ranks ? (Math.sign((ranks[1] ?? 0) - (ranks[0] ?? 0)) + 1) / 2 : []));
  return [sum(firsts), firsts.length - sum(firsts)];
}

/** The player who leads a best-of-N by more than is left to play for. */
function clearWinnerOf({ settings: { bestOf = 1 } }: StoredTournament, pairing: StoredPairing): number | undefined {
  const [first, second] = seriesScore(pairing);
  return Math.abs(first - second) > Math.max(0, bestOf - first - second)
    ? pairing.seeds[first > second ? 0 : 1]
    : undefined;
}

/** Null while there is another match to play. When they run out, the leader goes through, or else the better seed. */
function seriesVerdict(tournament: StoredTournament, pairing: StoredPairing, replays: number): Verdict | null {
  const hasRunOut = pairing.outcomes.length >= (tournament.settings.bestOf ?? 1) + replays;
  if (!clearWinnerOf(tournament, pairing) && !hasRunOut) return null;
  const [first, second] = seriesScore(pairing);
  if (first === second) return { winner: Math.min(...seedsOf(pairing)), reason: 'seed' };
  return verdictOf(pairing, first > second ? [1, 2] : [2, 1]);
}
