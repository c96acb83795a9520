import { isRefusal, optionsSchemaOf } from '@ludoteca/engine';
import { api, type GameInfo } from '@ludoteca/protocol';
import { type App, limitRate, notFound, serve } from '@ludoteca/service-kit';
import * as z from 'zod';
import { refusalProblem } from '../hosting/problems';
import type { Simulation } from '../simulation';
import { contestsOf } from './contests';
import type { InstalledGame } from './games';
import { schemasOf } from './schemas';

export function serveGames(app: App, { kit, games, workers }: Simulation): void {
  const infos = [...games.values()].map(describeGame);

  serve(app, api.games.list, async () => {
    const { disabledGames } = await kit.switches.get();
    return { games: infos.map((info) => ({ ...info, enabled: !disabledGames.includes(info.id) })) };
  });

  serve(app, api.games.get, async ({ params: { id } }) => {
    const installed = games.get(id);
    if (!installed) throw notFound('game');
    const { disabledGames } = await kit.switches.get();
    return { ...describeGame(installed), ...schemasOf(installed.game), enabled: !disabledGames.includes(id) };
  });

  serve(app, api.games.runTask, async ({ params: { game, task }, body, caller }) => {
    const tasks = games.get(game)?.server.tasks ?? {};
    const declared = Object.hasOwn(tasks, task) && tasks[task];
    if (!declared) throw notFound('task');
    await limitRate(kit.redis, caller.id, { max: kit.config.LUDOTECA_TASKS_PER_MINUTE, perSeconds: 60, of: 'tasks' });
    const contests = declared.helpsWith ? await contestsOf(kit, caller.id, game) : [];
    const output = await workers.runTask({ type: 'task', game, task, input: body.input, contests }, declared.timeoutMs);
    if (isRefusal(output)) throw refusalProblem(output);
    return { output };
  });
}

function describeGame({ game, server }: InstalledGame): Omit<GameInfo, 'enabled'> {
  return {
    id: game.id,
    kind: game.kind,
    seats: game.seats,
    modes: [...game.modes],
    bots: Object.keys(server.bots).map((id) => ({ id })),
    defaultBot: game.defaultBot,
    recordBoards: [...(game.recordBoards ?? [])],
    options: z.toJSONSchema(optionsSchemaOf(game), { io: 'input', unrepresentable: 'any' }),
  };
}
