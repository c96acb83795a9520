import { parentPort, workerData } from 'node:worker_threads';
import { loadCode, type WhichCode } from '@ludoteca/catalog/code';
import { asVersion } from '@ludoteca/catalog/format';
import { type BotRequest, botTurn, type MatchLog, refuse, replayTurnMatch, type Seat } from '@ludoteca/engine';
import { giveWay } from '@ludoteca/service-kit/give-way';

export type BotJob = WhichCode & { type: 'bot'; bot: string; request: BotRequest };
export type TaskJob = WhichCode & { type: 'task'; task: string; input: unknown; contests: Contest[] };
/** A match that a task's caller is playing against another person. */
export type Contest = WhichCode & { log: MatchLog; seat: Seat };

giveWay(workerData.niceness);

export default async function work({ ticket, job }: { ticket: number; job: BotJob | TaskJob }): Promise<unknown> {
  const { bots, tasks } = (await loadCode(job)).server;
  // The time limit and a bot's clock run from here, so that neither queueing nor loading counts against them.
  parentPort?.postMessage({ startedTicket: ticket });
  if (job.type === 'bot') {
    const bot = bots[job.bot];
    if (!bot || !('choose' in bot)) throw new Error(`${job.game} has no bot "${job.bot}" here.`);
    return bot.choose(botTurn(job.request));
  }
  const task = tasks?.[job.task];
  const input = task?.input.safeParse(job.input);
  if (!task || !input?.success) {
    return refuse('invalid-input', input?.error?.issues[0]?.message ?? 'There is no such task.');
  }
  const views = await Promise.all(job.contests.map(viewOf));
  if (views.some((view) => task.helpsWith?.(input.data, view))) {
    return refuse('live-match', 'This is too close to a match that you are playing. Ask again when it has ended.');
  }
  return task.run(input.data);
}

async function viewOf({ log, seat, ...which }: Contest): Promise<unknown> {
  const code = await loadCode(which);
  const game = which.source ? asVersion(code.game, log.header.rulesVersion) : code.game;
  if (game.kind !== 'turn') return null;
  const { rules, state } = replayTurnMatch(game, log);
  return rules.view(state, seat);
}
