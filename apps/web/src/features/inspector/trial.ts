import {
  advanceTurnMatch,
  botRequest,
  botTurn,
  createHeader,
  type Entry,
  isRefusal,
  newSeed,
  type Refusal,
  refuse,
  type Seat,
  startTurnMatch,
  type TurnGame,
  type TurnMatch,
} from '@ludoteca/engine';
import { isSimple } from '@ludoteca/kit';
import * as z from 'zod';
import type { MatchTerms } from '../replay/turn-frames';

const BOT_BUDGET_MS = 300;

/** A match that lives in the page alone. It is only a log, so it outlasts a change of rules. */
export interface Trial {
  seed: string;
  /** The game's fewest, until the author chooses. */
  seats?: number;
  options?: unknown;
  entries: readonly Entry[];
  /** How many of the entries are shown. */
  position: number;
}

export const newTrial = (terms: Pick<Trial, 'seats' | 'options'> = {}): Trial => ({
  ...terms,
  seed: newSeed(),
  entries: [],
  position: 0,
});

/** The match at its start and after each entry, as far as the rules now accept them. */
export function stepsOf(game: TurnGame, trial: Trial): { steps: TurnMatch[]; fault?: string } {
  const { seed, seats: count = game.seats.min, options, entries } = trial;
  const seats = Array.from({ length: count }, (_, seat) => ({ type: 'user', userId: `seat-${seat}` }) as const);
  const steps: TurnMatch[] = [];
  try {
    let match = startTurnMatch(game, createHeader(game, { seed, seats, options }));
    steps.push(match);
    for (const entry of entries) {
      const next = advance(match, entry);
      if (isRefusal(next)) return { steps, fault: next.detail };
      match = next;
      steps.push(match);
    }
    return { steps };
  } catch (error) {
    return { steps, fault: String(error) };
  }
}

export function advance(match: TurnMatch, entry: Entry): TurnMatch | Refusal {
  if (entry.type !== 'action') return advanceTurnMatch(match, entry);
  const { data: action, error } = match.rules.action.safeParse(entry.action);
  return error ? refuse('invalid-action', z.prettifyError(error)) : advanceTurnMatch(match, { ...entry, action });
}

/** No time passes but by a timeout. */
export function actionEntry({ standing: { clock } }: TurnMatch, seat: Seat, action: unknown): Entry {
  return { type: 'action', seat, action, at: clock.at, wall: clock.at };
}

/** A game's own bots run only on a server, so for those it is the default action. */
export async function botAction(game: TurnGame, match: TurnMatch, seat: Seat): Promise<unknown> {
  const bot = isSimple(game) ? game.bots[game.defaultBot] : undefined;
  const turn = botTurn(botRequest(match, seat, match.standing.clock.at, BOT_BUDGET_MS));
  return bot ? bot.choose(turn as Parameters<typeof bot.choose>[0]) : match.rules.defaultAction(match.state, seat);
}

/** What a club would say of the match besides its progress. */
export function described({ header }: TurnMatch, names: readonly string[]): MatchTerms {
  return {
    id: header.id,
    game: header.game,
    mode: null,
    rated: false,
    seats: names.map((name) => ({ userId: null, name, bot: null, guest: false })),
    createdAt: new Date(0).toISOString(),
    options: header.options,
    origin: header.origin,
    rulesVersion: header.rulesVersion,
    pace: 'live',
    daysPerTurn: null,
    dueAt: null,
    holdMs: 0,
    unpauseAsks: [],
    overdue: [],
  };
}
