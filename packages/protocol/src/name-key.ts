/** Two names are the same name when their keys are equal: letter case, Unicode form and spacing do not count. */
export function nameKey(name: string): string {
  return (
    name
      .normalize('NFKC')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      // The round trip through capitals joins ß with ss, and ς with σ.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replaceAll('i\u0307', 'i')
      .replaceAll('’', "'")
      .replace(/\s+/gu, ' ')
      .trim()
      .normalize('NFKC')
  );
}

/** What stands in for the name of a deleted account, or of a user whom the viewer may not see. */
export const ANONYMOUS = 'Anonymous';
