/** Black, blue, green and red. */
export const COLOURS = ['k', 'b', 'g', 'r'] as const;
export type Colour = (typeof COLOURS)[number];

/** What is printed on a tile, such as `r7`, or `J` for a joker. */
export type Face = `${Colour}${number}` | 'J';
/** One of the 106 tiles: a face, then which of its two copies it is, such as `r7a`. */
export type Tile = `${Face}${'a' | 'b'}`;

export const HIGHEST = 13;
const JOKER_PENALTY = 30;

export const NUMBERS: readonly number[] = Array.from({ length: HIGHEST }, (_, index) => index + 1);
export const FACES: readonly Face[] = [
  ...COLOURS.flatMap((colour) => NUMBERS.map((number): Face => `${colour}${number}`)),
  'J',
];
export const TILES: readonly Tile[] = FACES.flatMap(copiesOf);

export function copiesOf(face: Face): Tile[] {
  return [`${face}a`, `${face}b`];
}

export function faceOf(tile: Tile): Face {
  return tile.slice(0, -1) as Face;
}

export function isJoker(tile: Tile): boolean {
  return tile[0] === 'J';
}

export function isNumbered(tile: Tile): boolean {
  return !isJoker(tile);
}

/** Of a numbered tile. */
export function colourOf(tile: Tile): Colour {
  return tile[0] as Colour;
}

/** Of a numbered tile. */
export function numberOf(tile: Tile): number {
  return Number(tile.slice(1, -1));
}

/** What these tiles cost if they are still on the rack when the round ends. */
export function rackValue(rack: readonly Tile[]): number {
  return rack.reduce((sum, tile) => sum + (isJoker(tile) ? JOKER_PENALTY : numberOf(tile)), 0);
}

export function without<T>(tiles: readonly T[], taken: readonly T[]): T[] {
  return tiles.filter((tile) => !taken.includes(tile));
}

const colourRank = (tile: Tile): number => (isJoker(tile) ? COLOURS.length : COLOURS.indexOf(colourOf(tile)));
const numberRank = (tile: Tile): number => (isJoker(tile) ? HIGHEST + 1 : numberOf(tile));

export function byColour(one: Tile, other: Tile): number {
  return colourRank(one) - colourRank(other) || numberRank(one) - numberRank(other);
}

export function byNumber(one: Tile, other: Tile): number {
  return numberRank(one) - numberRank(other) || colourRank(one) - colourRank(other);
}

/** A full box: each call takes the next copy of a face out of it, and throws when there is none. */
export function openBox(): (face: Face) => Tile {
  const taken = new Set<Tile>();
  return (face) => {
    const tile = copiesOf(face).find((copy) => !taken.has(copy));
    if (!tile) throw new Error(`${face} appears more than twice, and the game has only two`);
    taken.add(tile);
    return tile;
  };
}
