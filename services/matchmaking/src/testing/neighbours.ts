import { type MatchKit, withMatchStore } from '@ludoteca/match-store';
import { internal, type ReplyOf } from '@ludoteca/protocol';
import {
  type App,
  type BaseConfig,
  baseConfig,
  createApp,
  type Kit,
  notFound,
  type RunningService,
  serve,
  unavailable,
} from '@ludoteca/service-kit';
import { startTestService } from '@ludoteca/service-kit/testing';

/** What matchmaking asks of stats, accounts and simulation, with answers that a test sets. */
export class Neighbours {
  readonly skills = new Map<string, number>();
  readonly archive = new Map<string, ReplyOf<typeof internal.archivedFacts>>();
  readonly groups = new Map<string, ReplyOf<typeof internal.group>>();
  friendships: [string, string][] = [];
  isStatsDown = false;
  losesRequests = false;
  lostRequests = 0;
  kit!: MatchKit;
  private service: RunningService<BaseConfig> | undefined;

  static async start(stores: { databaseUrl: string; redisUrl: string }): Promise<Neighbours> {
    const neighbours = new Neighbours();
    neighbours.service = await startTestService('simulation', baseConfig, (kit) => neighbours.build(kit), stores);
    return neighbours;
  }

  get url(): string {
    return this.running.url;
  }

  stop(): Promise<void> {
    return this.running.stop();
  }

  private get running(): RunningService<BaseConfig> {
    if (!this.service) throw new Error('Not started');
    return this.service;
  }

  private async build(kit: Kit): Promise<App> {
    this.kit = await withMatchStore(kit);
    const app = await createApp(kit);
    serve(app, internal.rating, async ({ params }) => {
      if (this.isStatsDown) throw unavailable();
      return { skill: this.skills.get(params.userId) ?? 1500, provisional: false };
    });
    serve(app, internal.archivedFacts, async ({ params }) => {
      const match = this.archive.get(params.id);
      if (!match) throw notFound('match');
      return match;
    });
    serve(app, internal.group, async ({ params }) => {
      const group = this.groups.get(params.id);
      if (!group) throw notFound('group');
      return group;
    });
    serve(app, internal.friends, async ({ params: { userId } }) => ({
      userIds: this.friendships.flatMap(([a, b]) => (a === userId ? b : b === userId ? a : [])),
    }));
    serve(app, internal.endFriendship, async ({ params: { userId, otherId } }) => {
      this.friendships = this.friendships.filter((pair) => !pair.includes(userId) || !pair.includes(otherId));
    });
    return app;
  }
}
