import type { Match } from '@ludoteca/protocol';

/** Every seat is the viewer's own or a bot's. */
export function isAlone({ seats, ownSeats }: Match): boolean {
  return seats.every(({ bot }, seat) => bot !== null || ownSeats.includes(seat));
}
