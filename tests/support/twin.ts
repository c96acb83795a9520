import { join } from 'node:path';
import { freePort, prepareRedis } from '@ludoteca/local-stores';
import { urlOf } from '../../apps/cli/src/club/addresses';
import { ClubLog } from '../../apps/cli/src/club/club-log';
import { type ClubProcess, DataFolder } from '../../apps/cli/src/club/data-folder';
import { Supervisor } from '../../apps/cli/src/club/supervisor';
import { CLI, environmentWith, type Settings } from './cli';

const SERVICES = ['accounts', 'matchmaking', 'stats', 'gateway'] as const;

/** What doubles a club: a second Redis for match logs, and a second copy of each service that `start` runs one of. */
export class Twin {
  processes: ClubProcess[] = [];
  redisUrl = '';
  private readonly folder: DataFolder;
  private readonly log: ClubLog;
  private readonly supervisor: Supervisor;

  private constructor(
    data: string,
    readonly gatewayPort: number,
  ) {
    this.folder = new DataFolder(data);
    this.log = new ClubLog(this.folder.logFile);
    this.supervisor = new Supervisor(this.log, (processes) => {
      this.processes = processes;
    });
  }

  static async open(data: string): Promise<Twin> {
    const twin = new Twin(data, await freePort());
    const redis = await prepareRedis(join(data, 'second-redis'));
    await twin.supervisor.start({ ...redis, port: Number(new URL(redis.url).port) });
    twin.redisUrl = redis.url;
    return twin;
  }

  /** Joins the club that is running on the folder. The second gateway sends its players to the second copies. */
  async startServices(settings: Settings): Promise<void> {
    const { stores, services, processes = [] } = this.folder.running() ?? {};
    const site = processes.find(({ name }) => name === 'web')?.port;
    const ports = {
      accounts: await freePort(),
      matchmaking: await freePort(),
      stats: await freePort(),
      gateway: this.gatewayPort,
    };
    const env = environmentWith({
      ...settings,
      ...services,
      LUDOTECA_DATA: this.folder.root,
      DATABASE_URL: stores?.databaseUrl ?? '',
      REDIS_URL: stores?.redisUrl ?? '',
      LUDOTECA_ACCOUNTS_URL: urlOf(ports.accounts),
      LUDOTECA_MATCHMAKING_URL: urlOf(ports.matchmaking),
      LUDOTECA_STATS_URL: urlOf(ports.stats),
      LUDOTECA_WEB_URL: site ? urlOf(site) : '',
    });
    await Promise.all(
      SERVICES.map((name) => {
        const port = ports[name];
        return this.supervisor.start({
          name,
          port,
          launch: { command: process.execPath, args: [CLI, 'serve', name], env: { ...env, LUDOTECA_PORT: `${port}` } },
          answers: async () => (await fetch(`${urlOf(port)}/readyz`).catch(() => null))?.ok ?? false,
        });
      }),
    );
  }

  stopServices(): Promise<void> {
    return this.supervisor.stop((name) => name !== 'redis');
  }

  async close(): Promise<void> {
    await this.supervisor.stop();
    await this.log.close();
  }
}
