// A course is plain data in whole pixels. `x` runs right from the map's edge, and `y` runs down from the surface.
// Headings are in degrees: 0 is right, and 90 is down. docs/games/submarine.md describes each piece.

export type At = readonly [x: number, y: number];
export type Blob = readonly [x: number, y: number, radius: number];

export type Scenery = 'harbour' | 'reef' | 'lagoon' | 'ruins' | 'abyss' | 'volcano';
export type PropArt = 'anchor' | 'amphora' | 'column' | 'wreck';

/** The map starts as solid rock, and these shape it in the order given. */
export type Landform =
  | { piece: 'sea'; floor: readonly At[] }
  | { piece: 'tunnel'; path: readonly Blob[]; loop?: boolean }
  | { piece: 'rock'; path: readonly Blob[] };

export type Fixture =
  | { piece: 'checkpoint'; at: At; heading: number }
  | { piece: 'arrow'; at: At; heading: number }
  | { piece: 'current'; from: At; to: At; radius: number; pixelsPerSecond: number }
  | { piece: 'wheel'; at: At; radius: number; spokes: number; degreesPerSecond: number }
  | { piece: 'bubbles'; at: At; radius: number }
  | { piece: 'coins'; from: At; to: At; count: number }
  | { piece: 'beacon'; at: At }
  | { piece: 'prop'; art: PropArt; at: At };

export type Piece = Landform | Fixture;

export type Goal =
  /** Through every checkpoint in order, `laps` times. The last checkpoint is the finish. */
  | { type: 'race'; laps: number }
  /** Bring this many coins to the surface, and light every beacon. */
  | { type: 'expedition'; coins: number };

export interface CoursePlan {
  goal: Goal;
  difficulty: 1 | 2 | 3;
  /** Points for reaching the goal. */
  prize: number;
  limitSeconds: number;
  width: number;
  depth: number;
  scenery: Scenery;
  /** The depth at which no daylight is left. */
  darkAt: number;
  /** The middle of the grid's front column. Submarines start facing right. */
  start: At;
  pieces: readonly Piece[];
}
