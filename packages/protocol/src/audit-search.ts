// The audit log holds codes where a page shows words in its reader's language. So a search says, in `codes`, which of
// its words each code's name holds: `match.abort:0:2,chess:3` for "aborted that match chess".

/** Each costs a pass over the log. Any more are ignored, which finds more and never less. */
const MOST_WORDS = 12;

/** The dot is what a page puts between the parts of an entry. */
export function wordsOf(search: string): string[] {
  return search
    .split(/\s+/)
    .filter((word) => word !== '' && word !== '·')
    .slice(0, MOST_WORDS);
}

const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .replaceAll('’', "'")
    .toLowerCase();

/** The `codes` of a search, from each code's name. */
export function codesFor(search: string, names: Readonly<Record<string, string>>): string {
  const words = wordsOf(search).map(plain);
  return Object.entries(names)
    .map(([code, name]) => [code, ...words.flatMap((word, place) => (plain(name).includes(word) ? place : []))])
    .filter((found) => found.length > 1)
    .map((found) => found.join(':'))
    .join();
}

/** The codes whose names hold the word at this place of the search. */
export function codesHolding(place: number, codes = ''): string[] {
  return codes.split(',').flatMap((entry) => {
    const [code = '', ...places] = entry.split(':');
    return places.includes(String(place)) ? code : [];
  });
}
