export type SeatRequest = { type: 'me' } | { type: 'bot'; bot: string };

/** The player among the bots, at the seat that they chose or at one drawn by lot. */
export function seatAmong(
  bots: readonly string[],
  seat: number | 'lot',
  chance: () => number = Math.random,
): SeatRequest[] {
  const at = seat === 'lot' ? Math.floor(chance() * (bots.length + 1)) : Math.min(seat, bots.length);
  return bots.map((bot): SeatRequest => ({ type: 'bot', bot })).toSpliced(at, 0, { type: 'me' });
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, at) => from + at);
}
