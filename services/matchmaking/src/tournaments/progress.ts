import type { PairingResult, TournamentFormat } from '@ludoteca/protocol';
import type { Bout } from './draw';

// These functions change the bouts that they are given, which belong to one locked transaction.

/** How a match ended: who won it, or who kept it from being played. */
export type Ending = { type: 'won' | 'spoilt'; seat: number } | { type: 'drawn' | 'void' };

export interface Rules {
  format: TournamentFormat;
  /** How many more matches a bout gets after a void one, or in a knockout a drawn one. */
  replays: number;
}

/** After this many forfeits a player is out, so that nobody else waits for them. */
const MOST_FORFEITS = 2;

/** The seeds in seat order for a bout's match number `index`. They swap seats for a replay. */
export function seatOrder({ seeds, round }: Bout, format: TournamentFormat, index: number): (number | null)[] {
  const swaps = index + (format === 'knockout' ? round - 1 : 0);
  return swaps % 2 === 0 ? seeds : seeds.toReversed();
}

export function decide(bout: Bout, winner: number | null, reason: PairingResult['reason']): void {
  Object.assign(bout, {
    status: 'decided',
    dueAt: null,
    nextMatchId: null,
    result: { winner, reason },
  } satisfies Partial<Bout>);
}

/** Applies the end of a bout's last match. A replay goes back to `later`, and `promote` makes it due. */
export function conclude(bout: Bout, ending: Ending, { format, replays }: Rules): void {
  const order = seatOrder(bout, format, bout.matchIds.length - 1);
  if (ending.type === 'won') decide(bout, order[ending.seat] ?? null, 'won');
  else if (ending.type === 'spoilt') decide(bout, order[1 - ending.seat] ?? null, 'forfeit');
  else if (ending.type === 'drawn' && format === 'round-robin') decide(bout, null, 'drawn');
  else if (bout.matchIds.length <= replays) bout.status = 'later';
  else if (format === 'knockout') decide(bout, Math.min(...seedsOf(bout)), 'seed');
  else decide(bout, null, 'forfeit');
}

/** Moves winners on, makes due each bout whose players are free for it, and decides those that lack a player. */
export function promote(
  bouts: readonly Bout[],
  format: TournamentFormat,
  withdrawn: ReadonlySet<number>,
  makeDue: (bout: Bout) => void,
): void {
  const engaged = new Set<number>();
  bouts.forEach((bout, index) => {
    const feeders = format === 'knockout' ? feedersOf(bouts, index) : [];
    feeders.forEach((feeder, side) => {
      bout.seeds[side] = feeder.result?.winner ?? null;
    });
    const isNext = feeders.every(({ result }) => result) && !seedsOf(bout).some((seed) => engaged.has(seed));
    if (isNext && (bout.status === 'later' || bout.status === 'due')) {
      const players = seedsOf(bout).filter((seed) => !withdrawn.has(seed));
      if (players.length < 2) decide(bout, players[0] ?? null, bout.seeds.includes(null) ? 'bye' : 'forfeit');
      else if (bout.status === 'later') makeDue(bout);
    }
    if (!bout.result) for (const seed of seedsOf(bout)) engaged.add(seed);
  });
}

export function hasForfeitedTooOften(bouts: readonly Bout[], seed: number): boolean {
  const isForfeit = ({ seeds, result }: Bout): boolean =>
    result?.reason === 'forfeit' && result.winner !== seed && seeds.includes(seed);
  return bouts.filter(isForfeit).length >= MOST_FORFEITS;
}

export function seedsOf({ seeds }: Bout): number[] {
  return seeds.filter((seed) => seed !== null);
}

/** A knockout's bouts are listed round by round, so the two that feed each later one follow from its index. */
function feedersOf(bouts: readonly Bout[], index: number): Bout[] {
  const first = 2 * (index - (bouts.length + 1) / 2);
  return first < 0 ? [] : bouts.slice(first, first + 2);
}
