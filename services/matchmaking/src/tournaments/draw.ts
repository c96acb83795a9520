import type { PairingResult, TournamentFormat } from '@ludoteca/protocol';

export const DRAW_VERSION = 1;

/** Two places in one round, and what has come of them. Players are known by their seeds, from 1. */
export interface Bout {
  round: number;
  seeds: [number | null, number | null];
  status: 'later' | 'due' | 'starting' | 'playing' | 'decided';
  /** When it last became due. */
  dueAt: number | null;
  /** Stored before the match is asked for, so that asking twice makes one match. */
  nextMatchId: string | null;
  matchIds: string[];
  result: PairingResult | null;
}

export interface Draw {
  version: number;
  bouts: Bout[];
}

export function makeDraw(format: TournamentFormat, players: number): Draw {
  const rounds = format === 'knockout' ? knockout(players) : roundRobin(players);
  const bouts = rounds.flatMap((pairs, index) =>
    pairs.map(
      (seeds): Bout => ({
        round: index + 1,
        seeds,
        status: 'later',
        dueAt: null,
        nextMatchId: null,
        matchIds: [],
        result: null,
      }),
    ),
  );
  return { version: DRAW_VERSION, bouts };
}

/** The best seeds get the byes, and the best two can meet only in the final. */
function knockout(players: number): Bout['seeds'][][] {
  let upper = [1];
  while (upper.length * 2 < players) upper = upper.flatMap((seed, _, { length }) => [seed, 2 * length + 1 - seed]);
  const size = upper.length * 2;
  const rounds = [upper.map((seed): Bout['seeds'] => [seed, size + 1 - seed <= players ? size + 1 - seed : null])];
  for (let bouts = upper.length / 2; bouts >= 1; bouts /= 2) {
    rounds.push(Array.from({ length: bouts }, (): Bout['seeds'] => [null, null]));
  }
  return rounds;
}

/** Berger's tables, in which everyone has the first seat as often as the second, give or take one. */
function roundRobin(players: number): Bout['seeds'][][] {
  // All but the last seed move round a circle. With an odd number there is no last, and its opponent rests.
  const circle = players % 2 === 0 ? players - 1 : players;
  return Array.from({ length: circle }, (_, round) => {
    const pivot = (round * (circle + 1)) / 2;
    const at = (offset: number): number => ((pivot + offset + circle) % circle) + 1;
    const pairs = Array.from({ length: (circle - 1) / 2 }, (_, step): Bout['seeds'] => [at(step + 1), at(-step - 1)]);
    if (circle < players) pairs.unshift(round % 2 === 0 ? [at(0), players] : [players, at(0)]);
    return pairs;
  });
}
