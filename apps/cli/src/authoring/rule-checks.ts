import {
  botRequest,
  botTurn,
  builtInPacks,
  createHeader,
  type Game,
  type GameServer,
  isRefusal,
  rulesOf,
  seedFrom,
  startTurnMatch,
  type TurnBot,
  type TurnGame,
  type TurnRules,
} from '@ludoteca/engine';
import { isSimple, z } from '@ludoteca/kit';
import {
  type Check,
  puzzleConformance,
  realtimeConformance,
  simpleConformance,
  turnConformance,
} from '@ludoteca/kit/conformance';

const BOT_BUDGET_MS = 50;

/** The reasons that a game's refusals and outcomes give. */
export type Reasons = Record<'refusals' | 'outcomes', Set<string>>;

/** The same game, which adds to `reasons` each one that it gives. */
export function observed(game: Game, reasons: Reasons): Game {
  const rules = rulesOf(game);
  const outcome: TurnRules['outcome'] = (state) => {
    const ended = rules.outcome(state);
    if (ended) reasons.outcomes.add(ended.reason);
    return ended;
  };
  const apply: TurnRules['apply'] = (...given) => {
    const answer = (rules as TurnRules).apply(...given);
    if (isRefusal(answer)) reasons.refusals.add(answer.refused);
    return answer;
  };
  const newest = game.kind === 'turn' ? { ...rules, outcome, apply } : { ...rules, outcome };
  return { ...game, versions: [...game.versions.slice(0, -1), newest] } as unknown as Game;
}

/** The conformance suite, over the fewest and the most seats and every queue mode. */
export async function ruleChecks(game: Game, server: GameServer): Promise<Check[]> {
  const { refs: packs, readPack } = await builtInPacks(server);
  const setups = [
    ...[game.seats.min, game.seats.max].map((seats) => ({ seats, options: {} })),
    ...game.modes.map(({ seats, options }) => ({ seats: seats.min, options })),
    ...(isSimple(game) ? choicesOf(game) : []).map((options) => ({ seats: game.seats.min, options })),
  ];
  const scenarios = [...new Map(setups.map((setup) => [JSON.stringify(setup), { ...setup, packs }])).values()];
  if (game.kind === 'realtime') return realtimeConformance(game, { scenarios, readPack, matches: 1 });

  const bots = server.bots as Record<string, TurnBot>;
  if (isSimple(game)) return [...simpleConformance(game, scenarios), botCheck(game, bots)];
  const rules = rulesOf(game);
  const [weakest] = Object.values(bots);
  const suite = turnConformance(game, {
    scenarios,
    matches: 1,
    changeSecrets: null,
    legalAction(state, seat, random) {
      const turn = { view: rules.view(state, seat), seat, now: 0, budgetMs: BOT_BUDGET_MS, persona: seat, random };
      const action = weakest?.choose({ ...turn, repeatable: true });
      return action === undefined || action instanceof Promise ? rules.defaultAction(state, seat) : action;
    },
  });
  // Only its author can say what such a game hides.
  return [...suite.filter(({ name }) => !name.includes('secrets')), botCheck(game, bots)];
}

/** Those that `defineGame` lists are among the rule checks, so here they need only have reached the server entry. */
export function puzzleChecks(game: Game, { puzzles }: GameServer): Check[] {
  if (!isSimple(game) || !game.definition.puzzles?.length) return puzzles ? puzzleConformance(puzzles) : [];
  const run = (): void => {
    if (!puzzles) throw new Error('Your server.ts leaves them out. Begin its default export with ...serverOf(game)');
  };
  return [{ name: 'its puzzles are served', run }];
}

/** Each value of each switch and list among the options, one at a time, but for the defaults. */
function choicesOf(game: TurnGame): Record<string, unknown>[] {
  const schema = rulesOf(game).options as z.ZodType;
  const { properties = {} } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return Object.entries(properties).flatMap(([key, property]) => {
    if (typeof property === 'boolean') return [];
    const values: unknown[] = property.type === 'boolean' ? [true, false] : (property.enum ?? []);
    return values.filter((value) => value !== property.default).map((value) => ({ [key]: value }));
  });
}

function botCheck(game: TurnGame, bots: Record<string, TurnBot>): Check {
  return {
    name: 'every bot opens with a legal action',
    async run() {
      if (!Object.hasOwn(bots, game.defaultBot)) throw new Error(`The default bot, "${game.defaultBot}", is missing`);
      for (const [id, bot] of Object.entries(bots)) {
        const seats = Array.from({ length: game.seats.min }, () => ({ type: 'bot', bot: id }) as const);
        const match = startTurnMatch(game, createHeader(game, { seats, seed: seedFrom(0) }));
        const [seat = 0] = match.rules.toAct(match.state);
        const turn = botTurn(botRequest(match, seat, 0, BOT_BUDGET_MS));
        const action = match.rules.action.parse(await bot.choose(turn));
        const answer = match.rules.apply(match.state, action, { seat, now: 0, lagMs: 0, random: turn.random });
        if (isRefusal(answer)) throw new Error(`"${id}" played ${JSON.stringify(action)}: ${answer.detail}`);
      }
    },
  };
}
