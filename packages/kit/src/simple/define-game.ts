import { type Game, type GameServer, MAX_SEATS, type SeatRange } from '@ludoteca/engine';
import type * as z from 'zod';
import { searchBots } from '../search/bots';
import type { SimpleGame, SimpleRules, SimpleView } from './contract';
import { puzzleRulesOf } from './puzzles';
import { turnRulesOf } from './turn-rules';
import { type AnyRules, modelOf, type Position } from './turns';

const REWARDS = { won: 10, drawn: 5, lost: 2 };

/** Any JSON. Having a literal among them keeps the compiler from widening `{ type: 'pass' }` to `{ type: string }`. */
type Field = '' | (string & {}) | number | boolean | object | null | undefined;

/** Makes a whole game of its bare rules: it gains turns, a clock, a rated queue, pauses, undo and bots. */
export function defineGame<
  State extends object,
  Action extends Record<string, Field>,
  View = State,
  Options extends z.ZodRawShape = Record<never, never>,
>(definition: SimpleRules<State, Action, View, Options>): SimpleGame<View, Action> {
  const rules = definition as unknown as AnyRules;
  const { id, seats = 2, replaces } = rules;
  if (!rules.legalActions && !rules.defaultAction) throw new Error(`${id} needs "legalActions" or "defaultAction".`);
  if (!rules.view !== !rules.guess) {
    throw new Error(`${id} needs both "view" and "guess" if it has secrets, and neither if it has none.`);
  }
  if (rules.puzzles?.length && (rules.view || !rules.legalActions)) {
    throw new Error(`${id} can have "puzzles" only with "legalActions" and without "view".`);
  }

  const range: SeatRange = typeof seats === 'number' ? { min: seats, max: seats } : seats;
  if (!(range.min >= 1 && range.min <= range.max && range.max <= MAX_SEATS)) {
    throw new Error(`${id} must have from 1 to ${MAX_SEATS} seats.`);
  }
  const contest = { min: Math.max(2, range.min), max: range.max };
  const bots = searchBots<Position, unknown, SimpleView>(modelOf(rules), ({ game, seats, turn }, seat, random) => ({
    game: rules.guess ? rules.guess(game, seat, random) : (game as object),
    seats,
    turn,
  }));
  const current = turnRulesOf(rules);
  const game: SimpleGame = {
    id,
    kind: 'turn',
    seats: range,
    modes: range.max < 2 ? [] : [{ id: 'standard', seats: contest, options: {}, rated: true }],
    defaultBot: 'casual',
    rewards: REWARDS,
    versions: replaces ? [...replaces.versions, current] : [current],
    // With one known action there is nothing to be better at.
    bots: rules.legalActions ? bots : { casual: bots.casual },
    definition: rules,
  };
  return game as SimpleGame<View, Action>;
}

export function isSimple(game: Game): game is SimpleGame {
  return 'definition' in game;
}

/** The server entry of a game that has none of its own. */
export function serverOf(game: Game): GameServer {
  if (!isSimple(game)) {
    throw new Error(`${game.id} needs a server.ts with its bots, since its rules do not come from defineGame.`);
  }
  const { bots, definition } = game;
  return { bots, puzzles: definition.puzzles?.length ? puzzleRulesOf(definition) : undefined };
}
