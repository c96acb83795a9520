export const LANES = [0, 1, 2] as const;
export const ROWS_PER_TILE = 3;

/** Rows count from the start, and lanes from a runner's left. */
export interface Square {
  row: number;
  lane: number;
}

export type Shape = 'straight' | 'left' | 'right';

export interface Tile {
  shape: Shape;
  /** Rows count from this tile's first. */
  rocks: readonly Square[];
}

/** The tiles between the start and the finish. */
export type Track = readonly Tile[];

export const rowCount = (track: Track): number => track.length * ROWS_PER_TILE;

export const tileAt = (track: Track, row: number): Tile | undefined => track[Math.floor(row / ROWS_PER_TILE)];

export function hasRock(track: Track, { row, lane }: Square): boolean {
  return tileAt(track, row)?.rocks.some((rock) => rock.row === row % ROWS_PER_TILE && rock.lane === lane) ?? false;
}

export const isOpen = (track: Track, square: Square): boolean =>
  square.lane >= 0 && square.lane < LANES.length && !hasRock(track, square);

/** The changes of lane that a step from this row may make. */
export function swervesFrom(track: Track, row: number): readonly number[] {
  return tileAt(track, row)?.shape === 'straight' ? [0, -1, 1] : [0];
}

export function squaresOf(track: Track): Square[] {
  return Array.from({ length: rowCount(track) }, (_, row) => LANES.map((lane) => ({ row, lane }))).flat();
}

/** Whether rocks bar the first row, or every step from some square. Hops do not count: nobody may be left to hop. */
export function canTrap(track: Track): boolean {
  const isDeadEnd = ({ row, lane }: Square) =>
    !swervesFrom(track, row).some((swerve) => isOpen(track, { row: row + 1, lane: lane + swerve }));
  return (
    LANES.every((lane) => hasRock(track, { row: 0, lane })) ||
    squaresOf(track).some((square) => isOpen(track, square) && isDeadEnd(square))
  );
}
