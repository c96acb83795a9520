import type { ClubGame } from '@ludoteca/catalog';
import { isRefusal, optionsSchemaOf } from '@ludoteca/engine';
import { api, type GameInfo } from '@ludoteca/protocol';
import { type App, limitRate, notFound, serve } from '@ludoteca/service-kit';
import * as z from 'zod';
import { refusalProblem } from '../hosting/problems';
import type { Simulation } from '../simulation';
import { contestsOf } from './contests';
import { schemasOf } from './schemas';

export function serveGames(app: App, simulation: Simulation): void {
  const { kit, games, workers } = simulation;
  let infos = games.offered().map(describeGame);
  games.onChange(() => {
    infos = games.offered().map(describeGame);
  });

  serve(app, api.games.list, async () => {
    const { disabledGames } = await kit.switches.get();
    return { games: infos.map((info) => ({ ...info, enabled: !disabledGames.includes(info.id) })) };
  });

  serve(app, api.games.get, async ({ params: { id } }) => {
    const installed = games.get(id);
    if (!installed) throw notFound('game');
    return { ...describeGame(installed), ...schemasOf(installed.game), enabled: !(await kit.switches.isOff(id)) };
  });

  serve(app, api.games.runTask, async ({ params: { game, task }, body, caller }) => {
    const { server, source } = games.get(game) ?? {};
    const tasks = (games.offers(game) && server?.tasks) || {};
    const declared = Object.hasOwn(tasks, task) && tasks[task];
    if (!declared) throw notFound('task');
    await limitRate(kit.redis, caller.id, { max: kit.config.LUDOTECA_TASKS_PER_MINUTE, perSeconds: 60, of: 'tasks' });
    const contests = declared.helpsWith ? await contestsOf(simulation, caller.id, game) : [];
    const output = await workers.runTask(
      { type: 'task', game, source, task, input: body.input, contests },
      declared.timeoutMs,
    );
    if (isRefusal(output)) throw refusalProblem(output);
    return { output };
  });
}

function describeGame({ game, server }: ClubGame): Omit<GameInfo, 'enabled'> {
  return {
    id: game.id,
    kind: game.kind,
    hasPuzzles: server.puzzles !== undefined,
    seats: game.seats,
    modes: [...game.modes],
    bots: Object.keys(server.bots).map((id) => ({ id })),
    defaultBot: game.defaultBot,
    recordBoards: [...(game.recordBoards ?? [])],
    options: z.toJSONSchema(optionsSchemaOf(game), { io: 'input', unrepresentable: 'any' }),
  };
}
