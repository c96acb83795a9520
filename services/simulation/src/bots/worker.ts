import { setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { loadGameServer } from '@ludoteca/catalog/server';
import { type BotRequest, botTurn, refuse } from '@ludoteca/engine';

export type BotJob = { type: 'bot'; game: string; bot: string; request: BotRequest };
export type TaskJob = { type: 'task'; game: string; task: string; input: unknown };

const BELOW_NORMAL = 5;

// People's moves come first. Only on Linux is priority a thread's own; elsewhere this would slow the whole node.
if (process.platform === 'linux') {
  try {
    setPriority(BELOW_NORMAL);
  } catch {
    // The process is already lower than that.
  }
}

export default async function work({ ticket, job }: { ticket: number; job: BotJob | TaskJob }): Promise<unknown> {
  const { bots, tasks } = await loadGameServer(job.game);
  // The time limit runs from here, so that neither queueing nor loading counts against it.
  parentPort?.postMessage({ startedTicket: ticket });
  if (job.type === 'bot') {
    const bot = bots[job.bot];
    if (!bot || !('choose' in bot)) throw new Error(`${job.game} has no bot "${job.bot}" here.`);
    return bot.choose(botTurn(job.request));
  }
  const task = tasks?.[job.task];
  const input = task?.input.safeParse(job.input);
  if (task && input?.success) return task.run(input.data);
  return refuse('invalid-input', input?.error?.issues[0]?.message ?? 'There is no such task.');
}
