import type { FormatSettings } from '@ludoteca/protocol';
import type { RoundPairing, Swiss } from '@ludoteca/swiss';
import type { Config } from '../../config';
import type { Ending, StoredPairing, StoredTournament } from '../tournament';

export interface Format {
  /** The settings that it takes. */
  settings: readonly (keyof FormatSettings)[];
  /**
   * The setting that says how long it lasts, if it pairs as it goes. Players may then come late, pause and come back.
   * With `minutes` nobody is waited for. Without one, the whole draw is made at the start.
   */
  length?: 'rounds' | 'minutes';
  /** Every pairing needs a winner, and decides who is in later ones. */
  eliminates?: true;
  /** Their names, in the order in which they apply. */
  tieBreaks: readonly string[];
  maxPlayers(config: Config): number;
  /** Brings the pairings up to date with the results and the entrants. Says why, if nothing is left to play. */
  pair(tournament: StoredTournament, hall: Hall): Promise<Ending | null>;
  /** Whether a pairing's match number `index`, from 0, seats its seeds the other way round. */
  swapsSeats?(pairing: StoredPairing, index: number): boolean;
  /** By seed. Anyone who is missing has left the standings. */
  standings(tournament: StoredTournament): Map<number, Standing>;
}

export type Standing = Score & { rank: number | null };

export interface Score {
  points: number;
  tieBreaks: number[];
  scores?: number[];
  onStreak?: boolean;
}

/** What a format may ask of the world outside. */
export interface Hall {
  pairSwiss(swiss: Swiss): Promise<RoundPairing | null>;
  attendance(tournament: StoredTournament): Promise<Attendance>;
}

export interface Attendance {
  /** The seeds of those who are in the club. */
  present: ReadonlySet<number>;
  /** Those of them who could start a match now. */
  free: ReadonlySet<number>;
  mayMeet(seed: number, other: number): boolean;
  fewestSeats: number;
  /** How long a player is left to look at a result. */
  restMs: number;
}

/** Ranks by points and then by each tie-break. Those whom nothing separates share a rank. */
export function ranked(scores: readonly [seed: number, Score][]): Map<number, Standing> {
  const lead = (a: Score, b: Score): number =>
    a.points - b.points || (a.tieBreaks.map((value, at) => value - (b.tieBreaks[at] ?? 0)).find(Boolean) ?? 0);
  const standings = new Map<number, Standing>();
  let above: Standing | undefined;
  for (const [seed, score] of scores.toSorted(([, a], [, b]) => lead(b, a))) {
    above = { ...score, rank: above && lead(above, score) === 0 ? above.rank : standings.size + 1 };
    standings.set(seed, above);
  }
  return standings;
}

/** One for a win, also by forfeit, and half for a draw. */
export function pointsFrom({ reason, winner }: StoredPairing, seed: number): number {
  if (reason === 'drawn') return 0.5;
  return winner === seed && reason !== 'bye' ? 1 : 0;
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
