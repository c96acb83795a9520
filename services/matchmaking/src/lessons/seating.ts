export interface Company {
  /** They must not share a match. */
  areApart(one: string, other: string): boolean;
  /** They share one only if nobody else is left. */
  haveJustMet(one: string, other: string): boolean;
}

/** Splits users, taken in order, among as few matches as will hold them, as evenly as it can. */
export function splitIntoMatches(userIds: readonly string[], maxSeats: number, company: Company): string[][] {
  const left = [...userIds];
  const matches: string[][] = [];
  while (left.length > 0) {
    const size = Math.ceil(left.length / Math.ceil(left.length / maxSeats));
    const seated: string[] = [];
    while (seated.length < size) {
      const allowed = left.filter((one) => !seated.some((other) => company.areApart(one, other)));
      const next = allowed.find((one) => !seated.some((other) => company.haveJustMet(one, other))) ?? allowed[0];
      if (next === undefined) break;
      seated.push(...left.splice(left.indexOf(next), 1));
    }
    matches.push(seated);
  }
  return matches;
}
