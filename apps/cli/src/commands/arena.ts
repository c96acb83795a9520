import { type ArenaReport, DEFAULT_ARENA_BUDGET_MS, runArena } from '@ludoteca/engine/arena';
import { Command, InvalidArgumentError } from 'commander';
import { findGame } from '../games/club-games';
import { dataOption, wholeNumber } from '../options';
import { progressBar } from '../progress-bar';

interface ArenaFlags {
  data: string;
  games: number;
  seed: number;
  budget: number;
  options?: unknown;
  json?: boolean;
}

export function arenaCommand(): Command {
  return new Command('arena')
    .description('Play bots against each other, rotating seats, with no server')
    .argument('<game>', 'the game’s id')
    .argument('<bots...>', 'a bot for each seat; one may be named several times')
    .option('--games <count>', 'how many matches to play', wholeNumber(1, 1_000_000), 20)
    .option('--seed <number>', 'the same seed plays the same matches', wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--options <json>', 'the game’s options, as for POST /matches', parseOptions)
    .option(
      '--budget <ms>',
      'the most that a bot may think about one action',
      wholeNumber(1, 60_000),
      DEFAULT_ARENA_BUDGET_MS,
    )
    .addOption(dataOption())
    .option('--json', 'print JSON')
    .action(async (id: string, bots: string[], { games, seed, budget, options, json, data }: ArenaFlags) => {
      const { game, server } = await findGame(id, data);
      const bar = progressBar(games);
      const onProgress = (soFar: ArenaReport) =>
        bar.update(soFar.games, `wins ${soFar.wins.join('-')}, ties ${soFar.ties}`);
      const report = await runArena({ game, server, bots, games, seed, options, budgetMs: budget, onProgress }).finally(
        bar.end,
      );
      if (report.firstFault) {
        const count = report.faults.reduce((sum, faults) => sum + faults);
        console.error(
          `The default action was played ${count} times for a bot that failed. The first cause: ${report.firstFault}`,
        );
      }
      console.log(json ? JSON.stringify(report) : asTable(report));
    });
}

function parseOptions(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('It must be JSON, such as \'{"variant": "chess960"}\'.');
  }
}

function asTable({ games, bots, wins, tiesByBot, intervals, ties, meanRounds, reasons }: ArenaReport): string {
  const percent = (share = 0) => `${(100 * share).toFixed(1)}%`;
  const rows = bots.map((bot, index) => {
    const [won = 0, tied = 0, interval] = [wins[index], tiesByBot[index], intervals[index]];
    return [
      bot,
      won,
      tied,
      games - won - tied,
      percent(won / games),
      `${percent(interval?.low)} to ${percent(interval?.high)}`,
    ];
  });
  const table = [['Bot', 'Won', 'Tied', 'Lost', 'Wins', '95% interval'], ...rows].map((row) => row.map(String));
  const widthOf = (column: number) => Math.max(...table.map((row) => row[column]?.length ?? 0));
  const lines = table.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column))))
      .join('  '),
  );
  const endings = Object.entries(reasons).map(([reason, count]) => `${reason} ${count}`);
  const summary = `Matches: ${games}. Ties: ${ties}. Mean rounds: ${meanRounds.toFixed(1)}. Endings: ${endings.join(', ')}.`;
  return [...lines, '', summary].join('\n');
}
