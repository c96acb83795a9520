import { api } from '@ludoteca/protocol';
import { type App, serve } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { limitRequests } from '../players';
import { noteAsker, statusFor } from '../starts/devices';
import type { Queue } from './queue';

export function serveQueue(app: App, { kit }: Lobby, queue: Queue): void {
  serve(app, api.queue.join, async ({ caller, body }) => {
    await limitRequests(kit, caller.id);
    await noteAsker(kit.redis, caller, 'queue');
    return queue.join(caller, body);
  });
  serve(app, api.queue.status, async ({ caller }) => statusFor(kit.redis, caller, await queue.status(caller.id)));
  serve(app, api.queue.leave, ({ caller }) => queue.leave(caller.id));
  serve(app, api.queue.playBot, async ({ caller }) => {
    await noteAsker(kit.redis, caller, 'queue');
    return { matchId: await queue.playBot(caller.id) };
  });
}
