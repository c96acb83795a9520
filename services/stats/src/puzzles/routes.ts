import { type AttemptStatus, api } from '@ludoteca/protocol';
import { type App, ensureMayPlay, serve } from '@ludoteca/service-kit';
import { dailyPuzzle } from './daily';
import { endOf, today } from './days';
import { attemptOn, nextAttempt } from './deal';
import { giveUp, playStep, readAttempt, retry } from './play';
import type { Puzzles } from './puzzles';
import { solverOf, standingOn } from './solver';

export function servePuzzles(app: App, puzzles: Puzzles): void {
  const { db, kit, stock } = puzzles;

  serve(app, api.puzzles.daily, async ({ params: { game } }) => {
    await kit.switches.ensureOn(game);
    const day = today();
    const { id, rules, start } = await dailyPuzzle(puzzles, game, day);
    return { id, view: rules.view(start), day, endsAt: endOf(day).toISOString() };
  });

  serve(app, api.puzzles.standing, async ({ caller: { id: userId }, params: { game } }) => {
    stock.supplierOf(game);
    const day = today();
    const daily = await db.puzzleAttempt.findUnique({ where: { userId_game_day: { userId, game, day } } });
    return {
      standing: standingOn(await solverOf(db, userId, game), day),
      daily: daily && (daily.everSolved ? 'solved' : (daily.status as AttemptStatus)),
    };
  });

  serve(app, api.puzzles.startDaily, async ({ caller, params: { game } }) => {
    ensureMayPlay([caller]);
    await kit.switches.ensureOn(game);
    const day = today();
    return attemptOn(puzzles, caller, await dailyPuzzle(puzzles, game, day), { day });
  });

  serve(app, api.puzzles.next, async ({ caller, params: { game } }) => {
    ensureMayPlay([caller]);
    await kit.switches.ensureOn(game);
    return nextAttempt(puzzles, caller, game);
  });

  serve(app, api.puzzles.attempt, ({ caller, params: { id } }) => readAttempt(puzzles, caller, id));
  serve(app, api.puzzles.step, ({ caller, params: { id }, body: { turn, action } }) =>
    playStep(puzzles, { caller, id, turn }, action),
  );
  serve(app, api.puzzles.giveUp, ({ caller, params: { id }, body: { turn } }) => giveUp(puzzles, { caller, id, turn }));
  serve(app, api.puzzles.retry, ({ caller, params: { id }, body: { turn } }) => retry(puzzles, { caller, id, turn }));
}
