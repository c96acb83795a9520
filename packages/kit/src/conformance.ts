import { createHeader, fastRandom, type Random, rulesOf, seedFrom, setupOf } from '@ludoteca/engine';
import { type Check, puzzleConformance, type Scenario, turnConformance } from '@ludoteca/engine/conformance';
import type { SimpleGame } from './simple/contract';
import { puzzleRulesOf } from './simple/puzzles';
import type { SimpleState } from './simple/turn-rules';
import { type AnyRules, knownActions, modelOf, type Position } from './simple/turns';

export * from '@ludoteca/engine/conformance';

const MATCHES_EACH = 10;
const MOST_WATCHED_ACTIONS = 2000;

/** The conformance suite for a game from `defineGame`. By default it plays the fewest and the most seats. */
export function simpleConformance<View, Action>(simple: SimpleGame<View, Action>, scenarios?: Scenario[]): Check[] {
  const game = simple as SimpleGame;
  const rules = game.definition;
  const played = scenarios ?? [...new Set([game.seats.min, game.seats.max])].map((seats) => ({ seats }));
  return [
    ...turnConformance<SimpleState, unknown>(game, {
      scenarios: played,
      matches: MATCHES_EACH,
      legalAction: (state, seat, random) => random.pick(knownActions(rules, state, seat)),
      changeSecrets: (state, viewer, random) =>
        rules.view && rules.guess
          ? { ...state, game: rules.guess(rules.view(state.game, viewer), viewer, random) }
          : state,
    }),
    {
      name: 'a game with chance says what it hides',
      run() {
        if (rules.view || rules.secrets === false || !played.some((each) => drawsChance(game, rules, each))) return;
        throw new Error(
          'The rules draw on chance and have no "view", so every player and spectator sees the whole state. ' +
            'If any of it is secret, write "view" and "guess". If none is, say "secrets: false".',
        );
      },
    },
    ...(rules.puzzles?.length ? puzzleConformance(puzzleRulesOf(rules)) : []),
  ];
}

function drawsChance(game: SimpleGame, rules: AnyRules, { seats, options }: Scenario): boolean {
  let draws = 0;
  const chooser = fastRandom(seats);
  const counted = new Proxy<Random>(fastRandom(0), {
    get(random, method) {
      draws++;
      return Reflect.get(random, method);
    },
  });
  const bots = Array.from({ length: seats }, () => ({ type: 'bot', bot: game.defaultBot }) as const);
  const header = createHeader(game, { options, seats: bots, seed: seedFrom(0) });
  const model = modelOf(rules);
  let position: Position = rulesOf(game).setUp(setupOf(header), counted) as SimpleState;
  while (draws === 0 && position.turn < MOST_WATCHED_ACTIONS && !model.ranks(position)) {
    const seat = model.toAct(position);
    position = model.apply(position, chooser.pick(model.legalActions(position, seat)), seat, counted);
  }
  return draws > 0;
}
