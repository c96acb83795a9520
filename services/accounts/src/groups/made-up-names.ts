import { randomInt } from 'node:crypto';
import type { Transaction } from '@ludoteca/db';
import { isSpokenFor } from '../users/look-alikes';

// Each word reads much the same in English, Spanish and Catalan, and needs no accent to type.
const NOUNS = (
  'Alpaca Anaconda Aurora Banjo Barracuda Cactus Cobra Coral Delta Dingo Ibis Iguana Impala Jaguar Kiwi Koala ' +
  'Mango Nova Okapi Panda Piano Puma Quetzal Radar Robot Tango'
).split(' ');
const ADJECTIVES = (
  'Astral Boreal Central Cordial Digital Floral Genial Glacial Global Ideal Jovial Lunar Musical Natural Ninja ' +
  'Original Polar Solar Tropical Turbo Vital Zen'
).split(' ');
/** None that looks like a letter, and none that makes a number for children to snigger at. */
const DIGITS = [...'234579'];

const pick = (words: readonly string[]): string => words[randomInt(words.length)] ?? '';

/** Such as `PandaLunar427`: free, and saying nothing of its owner. It grows longer as the club fills up. */
export async function makeUpName(db: Transaction): Promise<string> {
  for (let tries = 0; ; tries++) {
    const number = Array.from({ length: 3 + Math.floor(tries / 3) }, () => pick(DIGITS)).join('');
    const name = pick(NOUNS) + pick(ADJECTIVES) + number;
    if (!(await isSpokenFor(db, name))) return name;
  }
}
