import type { Puzzle, Random } from '@ludoteca/engine';
import { bestPlay } from '../bots/solver';
import { byColour, COLOURS, copiesOf, type Face, faceOf, NUMBERS, type Tile } from '../rules/tiles';
import { gentlestAnswer, ratingOf, themesOf } from './grade';
import type { RackPuzzle } from './rules';

const DEALS = 200;
/** Grading is the slow part, so a deal is graded only if the solver's first answer to it looks about right. */
const MOST_GRADED = 12;
const CLOSE_ENOUGH = 80;
/** The ratings between which deals grow, from three sets to as many as a phone shows well. */
const [EASIEST, HARDEST] = [500, 2300];
const SMALLEST_RACK = 3;
/** The box may run out of sets. */
const TRIES_FOR_SETS = 50;
const JOKER_CHANCE = 0.25;

/** Deals until the solver finds a rack that can be laid whole and is about this hard. Gives the nearest that it found. */
export function generate({ rating, random }: { rating: number; random: Random }): Puzzle<RackPuzzle> | null {
  const wanted = Math.min(HARDEST, Math.max(EASIEST, rating));
  const miss = (puzzle: RackPuzzle) => Math.abs(ratingOf(puzzle) - wanted);
  let nearest: RackPuzzle | null = null;
  for (let dealt = 0, graded = 0; dealt < DEALS && graded < MOST_GRADED; dealt++) {
    const rough = deal((wanted - EASIEST) / (HARDEST - EASIEST), random);
    if (!rough || (nearest && ratingOf(rough) < wanted - miss(nearest))) continue;
    graded++;
    const puzzle: RackPuzzle = { ...rough, answer: gentlestAnswer(rough.table, rough.rack) ?? rough.answer };
    if (!nearest || miss(puzzle) < miss(nearest)) nearest = puzzle;
    if (miss(nearest) <= CLOSE_ENOUGH) break;
  }
  return nearest && { data: nearest, rating: ratingOf(nearest), themes: themesOf(nearest) };
}

/** `size` is from 0 to 1. The rack is as much of a random handful as can be laid. */
function deal(size: number, random: Random): RackPuzzle | null {
  const grown = (least: number, most: number) => Math.round(least + size * (most - least));
  // Sets of nearby numbers can lend each other tiles.
  const span = grown(7, 8);
  const numbers = NUMBERS.slice(random.int(NUMBERS.length - span + 1)).slice(0, span);
  const faces = COLOURS.flatMap((colour) => numbers.map((number): Face => `${colour}${number}`));
  const box = random.shuffle(faces.flatMap(copiesOf));

  const table: Tile[][] = [];
  for (let tries = 0; table.length < grown(3, 9) && tries < TRIES_FOR_SETS; tries++) {
    const set = takeFrom(box, randomSet(numbers, random));
    if (set) table.push(set);
  }
  if (random.float() < JOKER_CHANCE) putJokerIn(random.pick(table), random);
  const play = bestPlay({ table, rack: box.slice(0, grown(5, 7)), opened: true });
  if (!play || play.laid.length < SMALLEST_RACK) return null;
  return { table, rack: play.laid.toSorted(byColour), answer: play.table };
}

function randomSet(numbers: readonly number[], random: Random): Face[] {
  if (random.int(2) === 0) {
    const number = random.pick(numbers);
    return random
      .shuffle(COLOURS)
      .slice(random.int(2))
      .map((colour): Face => `${colour}${number}`);
  }
  const [colour, length] = [random.pick(COLOURS), random.pick([3, 3, 4, 4, 5])];
  const start = random.int(numbers.length - length + 1);
  return numbers.slice(start, start + length).map((number): Face => `${colour}${number}`);
}

/** Takes nothing unless the box has them all. */
function takeFrom(box: Tile[], faces: readonly Face[]): Tile[] | null {
  const tiles = faces.flatMap((face) => box.find((tile) => faceOf(tile) === face) ?? []);
  if (tiles.length < faces.length) return null;
  for (const tile of tiles) box.splice(box.indexOf(tile), 1);
  return tiles;
}

function putJokerIn(set: Tile[], random: Random): void {
  set[random.int(set.length)] = 'Ja';
}
