const LOOKALIKES: Readonly<Record<string, string>> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  $: 's',
  '@': 'a',
};
const WORD = /[\p{L}\p{N}\p{M}\p{Default_Ignorable_Code_Point}$@]+/gu;
/** Where one word of a name may end and the next begin: `BigBad_wolf99` is `Big`, `Bad`, `wolf` and `99`. */
const NAME_BREAK = /[^\p{L}\p{N}\p{M}]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L})/u;

interface Entry {
  text: string;
  openStart: boolean;
  openEnd: boolean;
}

const compiled = new WeakMap<readonly string[], WordFilter>();

/**
 * The operator's filtered words, whatever their case, accents or digits for letters. An entry matches whole words, so
 * that `ass` spares `class`; a `*` at either end lets it match part of one. An entry may be a phrase.
 */
export class WordFilter {
  private readonly whole: ReadonlySet<string>;
  private readonly partial: readonly Entry[];
  private readonly mostWords: number;

  private constructor(words: readonly string[]) {
    const entries = words
      .map((word) => ({ text: fold(word), openStart: word.startsWith('*'), openEnd: word.endsWith('*') }))
      .filter(({ text }) => text !== '');
    this.partial = entries.filter(({ openStart, openEnd }) => openStart || openEnd);
    this.whole = new Set(entries.map(({ text }) => text));
    this.mostWords = Math.max(0, ...words.map((word) => word.match(WORD)?.length ?? 0));
  }

  /** Cheap to call for each message with the same `switches.filteredWords`. */
  static of(words: readonly string[]): WordFilter {
    const filter = compiled.get(words) ?? new WordFilter(words);
    compiled.set(words, filter);
    return filter;
  }

  /** The text with asterisks in place of each filtered word. */
  mask(text: string): string {
    const words = (text.match(WORD) ?? []).map(fold);
    const hidden = this.find(words, this.mostWords);
    let index = 0;
    return text.replace(WORD, (word) => (hidden.has(index++) ? '*'.repeat([...word].length) : word));
  }

  /** Stricter than `mask`, since names run their words together and split them up. */
  refusesName(name: string): boolean {
    const parts = name.split(NAME_BREAK).map(fold);
    return this.find(parts, parts.length).size > 0;
  }

  /** The indexes of the words that are filtered, alone or in a run of up to `longestRun`. */
  private find(words: readonly string[], longestRun: number): Set<number> {
    const found = new Set<number>();
    words.forEach((word, start) => {
      if (this.partial.some((entry) => matchesPart(entry, word))) found.add(start);
      for (let length = 1; length <= longestRun && start + length <= words.length; length++) {
        if (!this.whole.has(words.slice(start, start + length).join(''))) continue;
        for (let offset = 0; offset < length; offset++) found.add(start + offset);
      }
    });
    return found;
  }
}

function matchesPart({ text, openStart, openEnd }: Entry, word: string): boolean {
  if (openStart && openEnd) return word.includes(text);
  return openStart ? word.endsWith(text) : word.startsWith(text);
}

function fold(text: string): string {
  // The tilde of ñ stays: it makes another letter, and `ano` must not hide `año`.
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('n\u0303', 'ñ')
    .replace(/[013457$@]/g, (character) => LOOKALIKES[character] ?? character)
    .replace(/[^\p{L}\p{N}]/gu, '');
}
