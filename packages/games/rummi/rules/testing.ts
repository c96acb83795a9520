import {
  advanceTurnMatch,
  createHeader,
  type EntryBody,
  type Header,
  isRefusal,
  type Refusal,
  seedFrom,
  startTurnMatch,
  type TurnMatch,
} from '@ludoteca/engine';
import rummi from '.';
import type { Tile } from './tiles';

/** `tiles('r7 r7b J')`: a face alone means its first copy. */
export function tiles(text: string): Tile[] {
  return (text.match(/\S+/g) ?? []).map((word) => (/[\dJ]$/.test(word) ? `${word}a` : word) as Tile);
}

/** `sets('r1 r2 r3 | k5 b5 g5')`. */
export function sets(text: string): Tile[][] {
  return text === '' ? [] : text.split('|').map(tiles);
}

/** A match between as many people as `seats` says, or between the seats listed. */
export function startMatch(seats: number | Header['seats'], fields: Partial<Header> = {}): TurnMatch {
  const occupants: Header['seats'] =
    typeof seats === 'number'
      ? Array.from({ length: seats }, (_, seat) => ({ type: 'user', userId: `${seat}` }))
      : seats;
  return startTurnMatch(rummi, createHeader(rummi, { seed: seedFrom(1), seats: occupants, ...fields }));
}

export function attempt(match: TurnMatch, entry: EntryBody, at = match.standing.clock.at): TurnMatch | Refusal {
  return advanceTurnMatch(match, { ...entry, at, wall: at });
}

export function advance(match: TurnMatch, entry: EntryBody, at?: number): TurnMatch {
  const next = attempt(match, entry, at);
  if (isRefusal(next)) throw new Error(next.detail);
  return next;
}
