import { isPlayedOut, promote } from '../promotion';
import {
  addPairing,
  hasBegun,
  NOBODY,
  pairingsBySeed,
  reopen,
  type StoredPairing,
  type StoredTournament,
} from '../tournament';
import { bracketOf, isBuiltOn, type Slot, type Source } from './bracket';
import { type Format, pointsFrom, ranked, type Score, type Standing, sum } from './format';

export const knockout: Format = {
  settings: ['bestOf', 'thirdPlace', 'doubleElimination', 'daysPerTurn'],
  eliminates: true,
  tieBreaks: [],
  maxPlayers: (config) => config.LUDOTECA_KNOCKOUT_PLAYERS,
  swapsSeats: ({ round }, index) => (index + round) % 2 === 0,

  async pair(tournament) {
    // Whether the final is repeated is known only once the rest has been brought up to date.
    arrange(tournament);
    if (tournament.settings.doubleElimination) arrange(tournament);
    return isPlayedOut(tournament) ? 'played-out' : null;
  },

  standings(tournament) {
    const slots = slotsOf(tournament);
    const standings = new Map<number, Standing>();
    const stillIn: [number, Score][] = [];
    for (const [seed, pairings] of pairingsBySeed(tournament)) {
      const points = sum(pairings.map((pairing) => pointsFrom(pairing, seed)));
      const last = pairings.at(-1);
      const place = slots[(last?.number ?? 0) - 1]?.place ?? 0;
      const isForThird = last?.bracket === 'third-place';
      let rank: number | null = null;
      if (last && isSettled(last)) rank = last.winner === seed ? place - 1 : place;
      else if (isForThird) rank = tournament.status === 'finished' ? place - 1 : null;
      else stillIn.push([seed, { points: last?.bracket === 'losers' ? 0 : 1, tieBreaks: [-place, points] }]);
      standings.set(seed, { points, rank, tieBreaks: [] });
    }
    if (tournament.status !== 'finished' || stillIn.length === 0) return standings;
    return rankCutShort(standings, stillIn);
  },
};

/** Those who were still in come first: the unbeaten, then by the round reached, then by wins. */
function rankCutShort(standings: Map<number, Standing>, stillIn: [number, Score][]): Map<number, Standing> {
  const out = [...standings].flatMap(([seed, { rank }]): [number, Score][] =>
    rank === null ? [] : [[seed, { points: -rank, tieBreaks: [] }]],
  );
  const ranks = ranked([...stillIn, ...out]);
  return new Map(
    [...standings].map(([seed, standing]) => [seed, { ...standing, rank: ranks.get(seed)?.rank ?? null }]),
  );
}

/** A double elimination's final is played again if the player who was unbeaten loses it. */
function slotsOf({ entrants, settings, pairings }: StoredTournament): Slot[] {
  const slots = bracketOf(entrants.length, settings);
  const of = slots.at(-1);
  const [final, again] = pairings.slice(slots.length - 1);
  const isRepeated = final && final.seeds[0] !== NOBODY && final.winner === final.seeds[1];
  if (of?.bracket === 'final' && (isRepeated || (again && hasBegun(again)))) {
    const sources: Source[] = [
      { take: 'loser', of },
      { take: 'winner', of },
    ];
    slots.push({ ...of, number: of.number + 1, round: of.round + 1, sources });
  }
  return slots;
}

function arrange(tournament: StoredTournament): void {
  const slots = slotsOf(tournament);
  const { pairings } = tournament;
  pairings.splice(slots.length);
  for (const { round, bracket } of slots.slice(pairings.length))
    addPairing(tournament, round, [NOBODY, NOBODY], bracket);

  promote(tournament, (pairing) => {
    if (hasBegun(pairing)) return true;
    const sources = slots[pairing.number - 1]?.sources ?? [];
    const found = sources.map((source, side) => seedFrom(tournament, source, pairing.seeds[side] ?? NOBODY));
    const seeds = found.map((seed) => seed ?? NOBODY);
    const isKnown = !found.includes(null);
    if (seeds.join() !== pairing.seeds.join() || (!isKnown && pairing.reason !== 'unfinished')) reopen(pairing);
    pairing.seeds = seeds;
    return isKnown;
  });
}

/** Null while it is not known. `seated` is who has the place now. */
function seedFrom(tournament: StoredTournament, source: Source, seated: number): number | null {
  if ('seed' in source) return source.seed;
  const feeder = tournament.pairings[source.of.number - 1];
  if (!feeder || !isSettled(feeder)) return null;
  if (feeder.reason === 'void' && isBuiltOn(tournament, feeder)) return seated;
  if (feeder.winner === null) return NOBODY;
  return source.take === 'winner' ? feeder.winner : sum(feeder.seeds) - feeder.winner;
}

function isSettled({ reason }: StoredPairing): boolean {
  return reason !== null && reason !== 'unfinished';
}
