export type Colour = 'white' | 'black';

/** What one player did in one round. A win is 1 point and a draw 0.5. */
export type Round =
  | { type: 'game'; opponent: number; colour: Colour; points: number }
  | { type: 'forfeit'; opponent: number; colour: Colour | null; points: number }
  /** The odd one out. */
  | { type: 'bye'; points: 1 }
  /** Not paired: a requested bye, a late entry or a withdrawal. */
  | { type: 'absence'; points: number };

export interface Player {
  /** The pairing number. The strongest player has the lowest. */
  number: number;
  /** One for each round played. One more, an absence, leaves the player out of the coming round. */
  rounds: Round[];
}

export interface Swiss {
  players: Player[];
  roundsPlayed: number;
  /** Null if it is not known, and then no round counts as the last. */
  totalRounds: number | null;
  /** Drawn by lot for the first player in the first round. */
  firstColour: Colour;
}

export interface RoundPairing {
  /** Pairing numbers, from the top board down. */
  pairs: [white: number, black: number][];
  bye: number | null;
}

export function opposite(colour: Colour): Colour {
  return colour === 'white' ? 'black' : 'white';
}

export function pointsIn(rounds: readonly Round[]): number {
  return rounds.reduce((sum, { points }) => sum + points, 0);
}
