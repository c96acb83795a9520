import { isFaceUp, type Piece } from '../../rules/drafts';
import { asSet, isRun } from '../../rules/sets';
import { byColour, colourOf, faceOf, isJoker, numberOf, without } from '../../rules/tiles';
import type { Sets } from './layout';

type Pieces = readonly Piece[];

/** These tiles in the order of the set that they make, or null. */
export function validOrder(pieces: Pieces): Pieces | null {
  return pieces.every(isFaceUp) ? asSet(pieces) : null;
}

/** Like `validOrder`, but two tiles that a third could complete will do. */
export function fittingOrder(pieces: Pieces): Pieces | null {
  const [one, other] = pieces;
  if (pieces.length !== 2 || !one || !other || !isFaceUp(one) || !isFaceUp(other)) return validOrder(pieces);
  if (isJoker(one) || isJoker(other)) return pieces;
  const apart = Math.abs(numberOf(one) - numberOf(other));
  if (colourOf(one) !== colourOf(other)) return apart === 0 ? pieces : null;
  return apart === 1 ? [one, other].sort(byColour) : null;
}

/** What a player most likely means by dropping tiles into a set at `index`: one stretch, or two. */
export function dropInto(host: Pieces, dropped: Pieces, index: number): Sets {
  const joined = host.toSpliced(index, 0, ...dropped);
  const ordered = fittingOrder(joined);
  return ordered ? [ordered] : (splitAtTwin(host, dropped) ?? freeJoker(joined) ?? [joined]);
}

/** A second red 6 dropped on red 4 to 8 makes 4 5 6 and 6 7 8. */
function splitAtTwin(host: Pieces, [tile, ...more]: Pieces): Sets | null {
  if (!tile || more.length > 0 || !isFaceUp(tile) || isJoker(tile) || !host.every(isFaceUp) || !isRun(host))
    return null;
  const twin = host.findIndex((other) => faceOf(other) === faceOf(tile));
  return twin < 0 ? null : [host.slice(0, twin + 1), [tile, ...host.slice(twin + 1)]];
}

/** A full set has no room for its joker once the real tile arrives, so the joker steps out. */
function freeJoker(joined: Pieces): Sets | null {
  const joker = joined.find((piece) => isFaceUp(piece) && isJoker(piece));
  const rest = joker && validOrder(without(joined, [joker]));
  return rest ? [rest, [joker]] : null;
}
