import type { MatchTime, Seat } from '../log';
import { fastRandom, secureRandom } from '../random';
import type { BotTurn } from './contract';
import type { TurnMatch } from './match';

/** A `BotTurn` as plain data, to cross into a worker thread. */
export type BotRequest = Omit<BotTurn<unknown>, 'random'> & { randomSeed: number };

export function botRequest(match: TurnMatch, seat: Seat, now: MatchTime, budgetMs: number): BotRequest {
  // Entries read the streams from 0 up, so a negative one gives a bot nothing that the rules will draw.
  const persona = secureRandom(match.header.seed, -1 - seat).int(2 ** 31);
  return {
    view: match.rules.view(match.state, seat),
    seat,
    now: match.header.policy?.daysPerTurn ? 0 : now,
    budgetMs,
    persona,
    randomSeed: persona + match.standing.seq,
  };
}

export function botTurn({ randomSeed, ...request }: BotRequest): BotTurn<unknown> {
  return { ...request, random: fastRandom(randomSeed) };
}
