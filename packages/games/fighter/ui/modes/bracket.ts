import type { Pair } from '../../rules/state';

export const FORMATS = ['knockout', 'league'] as const;
export type Format = (typeof FORMATS)[number];
export const MAX_FIELD = 8;

/** Entrants are numbered in the order that they were picked. A drawn bout is fought again, so it has no score. */
export interface Tie {
  round: number;
  entrants: Pair<number>;
  score?: Pair<number>;
}

export interface Standing {
  entrant: number;
  won: number;
  /** Rounds won, less rounds lost. */
  difference: number;
}

export interface Progress {
  /** Every bout that is known so far, in order. The first without a score is next. */
  ties: Tie[];
  champion?: number;
}

export function winnerOf({ entrants, score }: Tie): number | undefined {
  return score && entrants[score[0] > score[1] ? 0 : 1];
}

/** Pairs neighbours. Those picked last sit out the first round, so that the second has a power of two. */
function knockOut(field: readonly number[], scores: readonly Pair<number>[], earlier: readonly Tie[]): Progress {
  const ties = [...earlier];
  let left = [...field];
  for (let round = (ties.at(-1)?.round ?? 0) + 1; left.length > 1; round++) {
    const bouts = left.length - 2 ** (Math.ceil(Math.log2(left.length)) - 1);
    const winners: (number | undefined)[] = [];
    for (let bout = 0; bout < bouts; bout++) {
      const tie: Tie = { round, entrants: left.splice(0, 2) as Pair<number>, score: scores[ties.length] };
      ties.push(tie);
      winners.push(winnerOf(tie));
    }
    if (!winners.every((winner) => winner !== undefined)) return { ties };
    left = [...winners, ...left];
  }
  return { ties, champion: left[0] };
}

/** The circle method: everyone meets everyone, and nobody fights twice in a round. */
function everyPairing(size: number): Tie[] {
  const seats = size + (size % 2);
  const at = (round: number, place: number) => (place === 0 ? 0 : 1 + ((place - 1 + round) % (seats - 1)));
  return Array.from({ length: seats - 1 }).flatMap((_, round) =>
    Array.from({ length: seats / 2 }, (_, place): Tie => {
      const pair = [at(round, place), at(round, seats - 1 - place)];
      return { round: round + 1, entrants: [Math.min(...pair), Math.max(...pair)] };
    }).filter(({ entrants }) => entrants[1] < size),
  );
}

export function standings(size: number, ties: readonly Tie[]): Standing[] {
  const league = ties.slice(0, (size * (size - 1)) / 2);
  return Array.from({ length: size }, (_, entrant): Standing => {
    const margins = league.flatMap(({ entrants, score }) =>
      score && entrants.includes(entrant) ? (score[0] - score[1]) * (entrants[0] === entrant ? 1 : -1) : [],
    );
    return {
      entrant,
      won: margins.filter((margin) => margin > 0).length,
      difference: margins.reduce((a, b) => a + b, 0),
    };
  }).sort((a, b) => b.won - a.won || b.difference - a.difference);
}

/** Where a tournament stands after these scores. Leaders who end a round robin level play off. */
export function progressOf(format: Format, size: number, scores: readonly Pair<number>[]): Progress {
  if (format === 'knockout') return knockOut([...Array(size).keys()], scores, []);
  const ties = everyPairing(size).map((tie, at) => ({ ...tie, score: scores[at] }));
  if (scores.length < ties.length) return { ties };
  const table = standings(size, ties);
  const leaders = table.filter(({ won, difference }) => won === table[0]?.won && difference === table[0].difference);
  return knockOut(
    leaders.map(({ entrant }) => entrant),
    scores,
    ties,
  );
}
