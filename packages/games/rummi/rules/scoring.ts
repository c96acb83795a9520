import type { Seat } from '@ludoteca/engine';
import { rackValue, type Tile } from './tiles';

type Racks = readonly (readonly Tile[])[];

export interface RoundResult {
  reason: 'went-out' | 'pool-empty';
  winner: Seat;
  /** By seat. They sum to zero. */
  scores: readonly number[];
  /** By seat, what was left. The tiles themselves stay secret. */
  left: readonly { tiles: number; value: number }[];
}

/** Of these seats, given in turn order: the lowest rack, then the fewest tiles, then the earliest turn. */
export function lowestRack(racks: Racks, seats: readonly Seat[]): Seat {
  const rackOf = (seat: Seat): readonly Tile[] => racks[seat] ?? [];
  return seats.reduce((best, seat) => {
    const lead = rackValue(rackOf(best)) - rackValue(rackOf(seat)) || rackOf(best).length - rackOf(seat).length;
    return lead > 0 ? seat : best;
  });
}

/** Going out is the case where the lowest rack is worth nothing, so one sum serves both endings. */
export function scoreRound(racks: Racks, turnOrder: readonly Seat[]): RoundResult {
  const winner = lowestRack(racks, turnOrder);
  const left = racks.map((rack) => ({ tiles: rack.length, value: rackValue(rack) }));
  const lowest = left[winner]?.value ?? 0;
  const winnings = left.reduce((sum, { value }) => sum + value - lowest, 0);
  return {
    reason: lowest === 0 ? 'went-out' : 'pool-empty',
    winner,
    scores: left.map(({ value }, seat) => (seat === winner ? winnings : lowest - value)),
    left,
  };
}

export function totalScores(results: readonly RoundResult[], seatCount: number): number[] {
  return Array.from({ length: seatCount }, (_, seat) =>
    results.reduce((total, { scores }) => total + (scores[seat] ?? 0), 0),
  );
}
