import { ANONYMOUS, nameKey, Problem } from '@ludoteca/protocol';
import { WordFilter } from '@ludoteca/service-kit';
import { lookKeysOf } from './look-alikes';

const MIN_LENGTH = 2;
// The joiners U+200C and U+200D are part of Persian and Indic spelling, and the middle dot of Catalan.
const SHAPE = /^[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N} _.'’·・-]|\u200c|\u200d)*$/u;
const HIDDEN_OR_PILED_UP = /(?!\u200c|\u200d)\p{Default_Ignorable_Code_Point}|\p{M}{5}/u;
const GUEST_KEY = /^guest \d+$/;

export interface NameRules {
  maxLength: number;
  filteredWords: readonly string[];
}

export function guestName(number: bigint): string {
  return `Guest ${number}`;
}

export function isGuestName(name: string): boolean {
  return GUEST_KEY.test(nameKey(name));
}

/** The name as it will be shown. Throws unless it may be chosen. */
export function checkName(typed: string, { maxLength, filteredWords }: NameRules): string {
  const name = typed.normalize('NFC').replace(/\s+/gu, ' ').trim();
  const key = nameKey(name);
  // One character can stand for many, so the key is measured too.
  if ([name, key].some((form) => [...form].length < MIN_LENGTH || [...form].length > maxLength)) {
    throw new Problem(400, 'name-length', `A name has ${MIN_LENGTH} to ${maxLength} characters.`, {
      values: { least: MIN_LENGTH, limit: maxLength },
    });
  }
  if (!SHAPE.test(name) || HIDDEN_OR_PILED_UP.test(name)) {
    throw new Problem(
      400,
      'name-characters',
      "A name starts with a letter or digit, and may also hold spaces and _ - . '",
    );
  }
  if (isReserved(name) || WordFilter.of(filteredWords).refusesName(name)) {
    throw new Problem(400, 'name-refused', 'The club does not allow this name. Choose another.');
  }
  return name;
}

function isReserved(name: string): boolean {
  const looksLike = (text: string, other: string): boolean =>
    lookKeysOf(text).some((key) => lookKeysOf(other).includes(key));
  return looksLike(name, ANONYMOUS) || looksLike(name.normalize('NFKC').replace(/ \d+$/, ' 0'), guestName(0n));
}

export function nameTaken(): Problem {
  return new Problem(409, 'name-taken', 'Someone has this name already, or one that looks like it. Choose another.');
}

/** Text as a search compares it: words without their case or accents, one space apart. */
export function searchForm(text: string): string {
  return nameKey(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim();
}

/** `Ana García` is found by the start of `ana garcia` or of `garcia`. */
export function searchTermsOf(name: string): string[] {
  const words = searchForm(name).split(' ');
  return words.map((_, index) => words.slice(index).join(' '));
}
