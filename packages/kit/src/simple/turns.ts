import { isRefusal, type Outcome, rankByScore, type Seat } from '@ludoteca/engine';
import type * as z from 'zod';
import type { Model } from '../search/tree-search';
import type { SimpleRules } from './contract';

export type AnyRules = SimpleRules<object, unknown, unknown, z.ZodRawShape>;

/** The author's state, and what the kit needs to know whose turn it is. */
export interface Position {
  game: object;
  seats: number;
  turn: number;
}

export function seatToAct(rules: AnyRules, { game, seats, turn }: Position): Seat {
  return rules.toAct?.(game) ?? turn % seats;
}

/** The legal actions, or of a game that does not list them, the one that is known. */
export function knownActions(rules: AnyRules, { game }: Position, seat: Seat): readonly unknown[] {
  const actions = rules.legalActions?.(game, seat) ?? [rules.defaultAction?.(game, seat)];
  if (actions.length > 0) return actions;
  throw new Error(`Seat ${seat} has no legal action, yet there is no outcome. End the match, or let the seat pass.`);
}

export function outcomeOf(rules: AnyRules, { game, seats }: Position): Outcome | null {
  const ending = rules.outcome(game);
  if (!ending) return null;
  if ('scores' in ending) return { reason: ending.reason ?? 'scores', ranks: rankByScore(ending.scores) };
  const { winner, reason = winner === null ? 'drawn' : 'won' } = ending;
  return { reason, ranks: Array.from({ length: seats }, (_, seat) => (winner === null || winner === seat ? 1 : 2)) };
}

/** The game without its clock or its checks, for bots to play thousands of times. */
export function modelOf(rules: AnyRules): Model<Position, unknown> {
  return {
    toAct: (position) => seatToAct(rules, position),
    legalActions: (position, seat) => knownActions(rules, position, seat),
    apply({ game, seats, turn }, action, seat, random) {
      const next = rules.apply(game, action, { seat, random });
      if (isRefusal(next)) throw new Error(`${JSON.stringify(action)} is listed as legal, but refused: ${next.detail}`);
      return { game: next, seats, turn: turn + 1 };
    },
    ranks: (position) => outcomeOf(rules, position)?.ranks ?? null,
  };
}
