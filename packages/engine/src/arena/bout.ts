import type { RealtimeGame, TurnGame } from '../game';
import type { Header, Seat } from '../log';
import type { Outcome } from '../outcome';
import { fastRandom, secureRandom } from '../random';
import { type ReadPack, type RealtimeBot, TICKS_PER_SECOND } from '../realtime/contract';
import { Run } from '../realtime/run';
import { loadWorld } from '../realtime/world';
import { isRefusal } from '../refusal';
import { botRequest, botTurn } from '../turn/bot-turn';
import type { TurnBot } from '../turn/contract';
import { advanceTurnMatch, seatsToAct, startTurnMatch, type TurnMatch } from '../turn/match';

/** One match between bots, played to its end. */
export interface Bout {
  outcome: Outcome;
  rounds: number;
  /** Each time that a bot threw or was refused, and the default action was played for it. */
  faults: { seat: Seat; cause: string }[];
}

const MAX_ENTRIES = 200_000;
const MAX_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND;

/** Thinking takes no match time, so that the result does not depend on the machine's speed. */
export async function playTurnBout(
  game: TurnGame,
  header: Header,
  bots: readonly TurnBot[],
  budgetMs: number,
): Promise<Bout> {
  const faults: Bout['faults'] = [];
  let match = startTurnMatch(game, header);
  while (!match.standing.outcome) {
    if (match.standing.seq >= MAX_ENTRIES) throw new Error(`A match had not ended after ${MAX_ENTRIES} actions.`);
    const [seat] = seatsToAct(match);
    if (seat === undefined) {
      match = awaitDeadline(match);
      continue;
    }
    try {
      const request = botRequest(match, seat, match.standing.clock.at, budgetMs);
      match = act(match, seat, await bots[seat]?.choose({ ...botTurn(request), repeatable: true }));
    } catch (error) {
      faults.push({ seat, cause: error instanceof Error ? error.message : String(error) });
      match = act(match, seat, match.rules.defaultAction(match.state, seat));
    }
  }
  const rounds = match.rules.roundsPlayed?.(match.state) ?? Math.ceil(match.turn / bots.length);
  return { outcome: match.standing.outcome, rounds, faults };
}

export async function playRealtimeBout(
  game: RealtimeGame,
  header: Header,
  bots: readonly RealtimeBot[],
  readPack: ReadPack,
): Promise<Bout> {
  const world = await loadWorld(game, header, readPack);
  const pilots = bots.map((bot, seat) =>
    bot.start(seat, world.assets, fastRandom(secureRandom(header.seed, -1 - seat).int(2 ** 31))),
  );
  const run = new Run(world);
  const buttons = 2 ** world.rules.inputBits - 1;
  while (run.tick < MAX_TICKS) {
    const outcome = world.rules.outcome(run.state);
    if (outcome) return { outcome, rounds: world.rules.roundsPlayed?.(run.state) ?? 1, faults: [] };
    pilots.forEach((pilot, seat) => {
      run.inputs[seat] = pilot.input(run.state) & buttons;
    });
    run.step();
  }
  throw new Error(`A match had not ended after ${MAX_TICKS} ticks.`);
}

function act(match: TurnMatch, seat: Seat, chosen: unknown): TurnMatch {
  const { at } = match.standing.clock;
  const action = match.rules.action.safeParse(chosen);
  if (!action.success) throw new Error(`${JSON.stringify(chosen)} is not an action of this game.`);
  const next = advanceTurnMatch(match, { type: 'action', at, wall: at, seat, action: action.data });
  if (isRefusal(next)) throw new Error(`${JSON.stringify(chosen)} was refused: ${next.detail}`);
  return next;
}

function awaitDeadline(match: TurnMatch): TurnMatch {
  const at = Math.max(match.rules.deadline(match.state) ?? 0, match.standing.clock.at);
  const next = advanceTurnMatch(match, { type: 'timeout', at, wall: at });
  if (isRefusal(next)) throw new Error('A match awaits neither a seat nor a deadline.');
  return next;
}
