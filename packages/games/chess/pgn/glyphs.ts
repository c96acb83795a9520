/** Numeric annotation glyphs, and the ways that people write each. The first is how we show it. */
const SPELLINGS: Readonly<Record<number, readonly string[]>> = {
  1: ['!'],
  2: ['?'],
  3: ['!!'],
  4: ['??'],
  5: ['!?'],
  6: ['?!'],
  7: ['□'],
  10: ['='],
  13: ['∞'],
  14: ['+=', '⩲', '+/='],
  15: ['=+', '⩱', '=/+'],
  16: ['±', '+/-'],
  17: ['∓', '-/+'],
  18: ['+−', '+-'],
  19: ['−+', '-+'],
  146: ['N', 'TN'],
};

const NAGS = new Map(Object.entries(SPELLINGS).flatMap(([nag, signs]) => signs.map((sign) => [sign, Number(nag)])));

export function nagOf(sign: string): number | undefined {
  return NAGS.get(sign);
}

/** A judgement of the move joins it; one of the position stands apart. */
export function signOf(nag: number): string {
  const sign = SPELLINGS[nag]?.[0] ?? '';
  return nag > 6 && sign ? ` ${sign}` : sign;
}
