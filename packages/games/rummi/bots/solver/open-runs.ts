/** Two copies of a tile and two jokers: at most four runs of one colour can pass through one number. */
export const MOST_RUNS = 4;

/**
 * The runs of one colour that reach the number just dealt with. Only their lengths matter, and three is as good as
 * more, so there are 35 cases.
 */
export interface OpenRuns {
  /** Its place in `OPEN_RUNS`. */
  index: number;
  ones: number;
  twos: number;
  complete: number;
  /** What follows, by how many tiles of the next number go to runs. Undefined if that strands a short run. */
  next: (OpenRuns | undefined)[];
}

export const OPEN_RUNS: readonly OpenRuns[] = listOpenRuns();

function listOpenRuns(): OpenRuns[] {
  const all: OpenRuns[] = [];
  for (let ones = 0; ones <= MOST_RUNS; ones++) {
    for (let twos = 0; ones + twos <= MOST_RUNS; twos++) {
      for (let complete = 0; ones + twos + complete <= MOST_RUNS; complete++) {
        all.push({ index: all.length, ones, twos, complete, next: [] });
      }
    }
  }
  for (const runs of all) {
    runs.next = Array.from({ length: MOST_RUNS + 1 }, (_, tiles) => {
      const spare = tiles - runs.ones - runs.twos;
      if (spare < 0) return undefined;
      // Lengthening a complete run is never worse than starting a new one, which would need two more tiles.
      const lengthened = Math.min(spare, runs.complete);
      return all.find(
        ({ ones, twos, complete }) =>
          ones === spare - lengthened && twos === runs.ones && complete === runs.twos + lengthened,
      );
    });
  }
  return all;
}
