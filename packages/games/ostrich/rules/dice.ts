import type { Random } from '@ludoteca/engine';

/** A red six is an optional step, and a black six stands for any ostrich. */
export const SIX = 6;

export interface Die {
  face: number;
  rerolled: boolean;
}

export interface Dice {
  red: readonly Die[];
  black: Die;
}

/** Red dice by index, and whether the black one is among them. */
export interface DiceChoice {
  red: readonly number[];
  black: boolean;
}

const cast = (random: Random, rerolled: boolean): Die => ({ face: 1 + random.int(SIX), rerolled });

export function roll(redCount: number, random: Random): Dice {
  return { red: Array.from({ length: redCount }, () => cast(random, false)), black: cast(random, false) };
}

export function reroll({ red, black }: Dice, chosen: DiceChoice, random: Random): Dice {
  return {
    red: red.map((die, index) => (chosen.red.includes(index) ? cast(random, true) : die)),
    black: chosen.black ? cast(random, true) : black,
  };
}

export function rerollable({ red, black }: Dice): DiceChoice {
  return { red: red.flatMap((die, index) => (die.rerolled ? [] : [index])), black: !black.rerolled };
}

export const countRed = (dice: Dice, face: number): number => dice.red.filter((die) => die.face === face).length;
