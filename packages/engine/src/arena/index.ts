import type { Game } from '../game';
import type { GameServer } from '../game-server';
import { checkSetup, createHeader } from '../header';
import type { Header } from '../log';
import { resultOf } from '../outcome';
import { builtInPacks } from '../packs';
import { mix, seedFrom } from '../random';
import type { ReadPack, RealtimeBot } from '../realtime/contract';
import { isRefusal } from '../refusal';
import type { TurnBot } from '../turn/contract';
import { type Bout, playRealtimeBout, playTurnBout } from './bout';
import { type Interval, wilsonInterval } from './wilson';

export { type Interval, wilsonInterval };

export const DEFAULT_ARENA_BUDGET_MS = 250;

export interface ArenaPlan {
  game: Game;
  server: Pick<GameServer, 'bots' | 'packs'>;
  /** A bot for each seat. The same one may be named several times. */
  bots: readonly string[];
  games: number;
  seed: number;
  options?: unknown;
  /** How long a turn game's bots may think about each action. */
  budgetMs?: number;
  /** Called after each match with the totals so far. */
  onProgress?(report: ArenaReport): void;
}

/** Every list follows the order in which the bots were named. */
export interface ArenaReport {
  games: number;
  /** Matches in which the bot alone ranked first. */
  wins: number[];
  /** Matches whose first place was shared. */
  ties: number;
  meanRounds: number;
  bots: readonly string[];
  /** Matches in which the bot shared first place. */
  tiesByBot: number[];
  /** The 95% interval of each bot's share of wins. */
  intervals: Interval[];
  /** How many matches ended for each reason. */
  reasons: Record<string, number>;
  /** Actions that a bot failed to give, so that the default action was played. */
  faults: number[];
  firstFault?: string;
}

/** Plays bots against each other with no server. Each match moves every bot one seat along. */
export async function runArena(plan: ArenaPlan): Promise<ArenaReport> {
  const unknown = plan.bots.find((id) => !Object.hasOwn(plan.server.bots, id));
  if (unknown !== undefined) {
    const known = Object.keys(plan.server.bots).join(', ');
    throw new Error(`${plan.game.id} has no bot "${unknown}". Its bots are ${known}.`);
  }
  const setting = await settingOf(plan);
  let report = emptyReport(plan.bots);
  let totalRounds = 0;
  for (let index = 0; index < plan.games; index++) {
    const entrantAt = plan.bots.map((_, seat) => (seat + index) % plan.bots.length);
    const bout = await playBout(plan, setting, entrantAt, index);
    totalRounds += bout.rounds;
    report = { ...withBout(report, bout, entrantAt), meanRounds: totalRounds / (index + 1) };
    plan.onProgress?.(report);
  }
  return report;
}

/** What all the matches of a run have in common. */
interface Setting extends Pick<Header, 'options' | 'packs'> {
  readPack: ReadPack;
}

async function settingOf({ game, server, options, bots }: ArenaPlan): Promise<Setting> {
  const checked = checkSetup(game, options, bots.length);
  if (isRefusal(checked)) throw new Error(checked.detail);
  const { refs, readPack } = await builtInPacks(server);
  const packs = server.packs?.choose(refs, checked.options) ?? [];
  if (isRefusal(packs)) throw new Error(packs.detail);
  return { options: checked.options, packs, readPack };
}

function playBout(
  plan: ArenaPlan,
  { options, packs, readPack }: Setting,
  entrantAt: readonly number[],
  index: number,
): Promise<Bout> {
  const { game, server } = plan;
  const ids = entrantAt.map((entrant) => plan.bots[entrant] as string);
  const header = createHeader(game, {
    options,
    packs,
    // Scrambled first, so that neighbouring seeds share no matches.
    seed: seedFrom(mix(plan.seed) + index),
    seats: ids.map((bot) => ({ type: 'bot', bot })),
  });
  const bots = ids.map((id) => server.bots[id]);
  return game.kind === 'turn'
    ? playTurnBout(game, header, bots as TurnBot[], plan.budgetMs ?? DEFAULT_ARENA_BUDGET_MS)
    : playRealtimeBout(game, header, bots as RealtimeBot[], readPack);
}

function emptyReport(bots: readonly string[]): ArenaReport {
  const zeros = bots.map(() => 0);
  const intervals = bots.map(() => wilsonInterval(0, 0));
  return {
    games: 0,
    wins: zeros,
    ties: 0,
    meanRounds: 0,
    bots,
    tiesByBot: zeros,
    intervals,
    reasons: {},
    faults: zeros,
  };
}

function withBout(report: ArenaReport, { outcome, faults }: Bout, entrantAt: readonly number[]): ArenaReport {
  const results = report.bots.map((_, entrant) => resultOf(outcome, entrantAt.indexOf(entrant)));
  const games = report.games + 1;
  const wins = report.wins.map((count, entrant) => count + Number(results[entrant] === 'won'));
  return {
    ...report,
    games,
    wins,
    ties: report.ties + Number(!results.includes('won')),
    tiesByBot: report.tiesByBot.map((count, entrant) => count + Number(results[entrant] === 'drawn')),
    intervals: wins.map((count) => wilsonInterval(count, games)),
    reasons: { ...report.reasons, [outcome.reason]: (report.reasons[outcome.reason] ?? 0) + 1 },
    faults: report.faults.map(
      (count, entrant) => count + faults.filter(({ seat }) => entrantAt[seat] === entrant).length,
    ),
    firstFault: report.firstFault ?? faults[0]?.cause,
  };
}
