import { type Contender, colourOf, contendersOf, mayMeet } from './contenders';
import { type Bracket, type Criterion, inOrder, type Pair, qualityCriteria } from './criteria';
import { cheapestPairs } from './matching';
import { exchangePrecedence, moverPrecedence, transposition } from './precedence';
import type { RoundPairing, Swiss } from './swiss';

type Board = [higher: Contender, lower: Contender];

/**
 * The coming round by FIDE's Dutch system (handbook C.04.3, as of February 2026), or null if no round is legal.
 * Each bracket is settled by pairing the whole field at the least cost and keeping the pairs that lie within it, so
 * those below can always be paired.
 */
export function pairRound(swiss: Swiss): RoundPairing | null {
  const contenders = contendersOf(swiss);
  if (!pairField(contenders, [])) return null;
  const boards: Board[] = [];
  for (const score of new Set(contenders.map((player) => player.score))) {
    boards.push(...pairBracket({ field: without(contenders, boards), score }));
  }
  boards.sort(([a, b], [c, d]) => c.score - a.score || d.score - b.score || a.number - c.number);
  return {
    pairs: boards.map(([a, b]) => (colourOf(a, b) === 'white' ? [a.number, b.number] : [b.number, a.number])),
    bye: without(contenders, boards)[0]?.number ?? null,
  };
}

function pairBracket(bracket: Bracket): Board[] {
  const { field, score } = bracket;
  const movers = field.filter((player) => player.score > score);
  const residents = field.filter((player) => player.score === score);
  const within = (pairs: Pair[] | null): Board[] =>
    pairs?.filter((pair): pair is Board => pair[1]?.score === score) ?? [];

  const moversFirst = moverPrecedence(movers, residents);
  const trial = pairField(field, [...qualityCriteria(bracket, false), ...moversFirst]);
  const [leftover, ...others] = without([...movers, ...residents], within(trial));
  const isByeBracket = others.length === 0 && !!trial?.some(([higher, lower]) => higher === leftover && !lower);
  const quality = qualityCriteria(bracket, isByeBracket);
  const best = within(isByeBracket ? pairField(field, [...quality, ...moversFirst]) : trial);

  const moverBoards = best.filter(([higher]) => higher.score > score);
  const [rest, remainder] = [without(field, moverBoards), without(residents, moverBoards)];
  const pairs = best.length - moverBoards.length;
  if (pairs === 0) return moverBoards;

  const exchanged = within(pairField(rest, [...quality, ...exchangePrecedence(remainder, pairs)]));
  const top = new Set(exchanged.map(([higher]) => higher));
  const bottom = remainder.filter((player) => !top.has(player));
  const keepsHalves = (higher: Contender, lower: Contender | null): boolean =>
    lower?.score === score ? top.has(higher) && !top.has(lower) : !top.has(higher);
  return [...moverBoards, ...within(pairField(rest, [...quality, transposition([...top], bottom)], keepsHalves))];
}

/** The best way to pair everyone, and to give the bye if their number is odd, that breaks no absolute rule. */
function pairField(
  field: readonly Contender[],
  criteria: readonly Criterion[],
  isAllowed: (...pair: Pair) => boolean = () => true,
): Pair[] | null {
  const costOf = inOrder(criteria);
  return cheapestPairs(field.length % 2 === 0 ? field : [...field, null], (higher, lower) => {
    const isLegal = higher && (lower ? mayMeet(higher, lower) : higher.mayHaveBye);
    return isLegal && isAllowed(higher, lower) ? costOf(higher, lower) : null;
  }) as Pair[] | null;
}

function without(players: readonly Contender[], boards: readonly Board[]): Contender[] {
  const paired = new Set(boards.flat());
  return players.filter((player) => !paired.has(player));
}
