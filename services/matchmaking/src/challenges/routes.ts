import { api } from '@ludoteca/protocol';
import { type App, serve } from '@ludoteca/service-kit';
import type { TopicTable } from '../socket/topic';
import { challengeFeed } from './challenge-store';
import type { Challenges } from './challenges';

export function serveChallenges(app: App, challenges: Challenges): TopicTable {
  serve(app, api.challenges.list, async ({ caller }) => ({ challenges: await challenges.of(caller.id) }));
  serve(app, api.challenges.create, ({ caller, body }) => challenges.create(caller, body));
  serve(app, api.challenges.accept, async ({ caller, params }) => ({
    matchId: await challenges.accept(caller, params.id),
  }));
  serve(app, api.challenges.remove, ({ caller, params }) => challenges.remove(caller.id, params.id));
  return { challenges: async ({ id }) => ({ feed: challengeFeed(id), snapshot: () => challenges.of(id) }) };
}
