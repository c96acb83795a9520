import type { Entrant, Pairing, Tournament } from './tournaments';

/** A tournament with only those entrants and pairings that differ from its previous revision. */
export interface TournamentChange extends Tournament {
  goneEntrants: Entrant['id'][];
  gonePairings: Pairing['number'][];
}

export function changeBetween(before: Tournament, after: Tournament): TournamentChange {
  const entrants = difference(before.entrants, after.entrants, ({ id }) => id);
  const pairings = difference(before.pairings, after.pairings, ({ number }) => number);
  return {
    ...after,
    entrants: entrants.changed,
    pairings: pairings.changed,
    goneEntrants: entrants.gone,
    gonePairings: pairings.gone,
  };
}

/** The tournament after the change. Null if a change in between was missed, and it must be fetched again. */
export function applyChange(tournament: Tournament, change: TournamentChange): Tournament | null {
  if (change.revision <= tournament.revision) return tournament;
  if (change.revision > tournament.revision + 1) return null;
  const { goneEntrants, gonePairings, ...rest } = change;
  return inShownOrder({
    ...rest,
    entrants: merge(tournament.entrants, change.entrants, goneEntrants, ({ id }) => id),
    pairings: merge(tournament.pairings, change.pairings, gonePairings, ({ number }) => number),
  });
}

export function inShownOrder(tournament: Tournament): Tournament {
  // Those who have no rank are either still in a knockout, or out of the standings.
  const placeOf = ({ rank, withdrawn, disqualified }: Entrant): number =>
    rank ?? (withdrawn || disqualified ? Number.MAX_SAFE_INTEGER : 0);
  return {
    ...tournament,
    entrants: tournament.entrants.toSorted(
      (a, b) => placeOf(a) - placeOf(b) || (a.seed ?? 0) - (b.seed ?? 0) || a.id - b.id,
    ),
    pairings: tournament.pairings.toSorted((a, b) => a.round - b.round || a.number - b.number),
  };
}

function difference<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keyOf: (item: Item) => number,
): { changed: Item[]; gone: number[] } {
  const earlier = new Map(before.map((item) => [keyOf(item), JSON.stringify(item)]));
  const kept = new Set(after.map(keyOf));
  return {
    changed: after.filter((item) => earlier.get(keyOf(item)) !== JSON.stringify(item)),
    gone: [...earlier.keys()].filter((key) => !kept.has(key)),
  };
}

function merge<Item>(items: Item[], changed: Item[], gone: number[], keyOf: (item: Item) => number): Item[] {
  const replaced = new Set([...gone, ...changed.map(keyOf)]);
  return [...items.filter((item) => !replaced.has(keyOf(item))), ...changed];
}
