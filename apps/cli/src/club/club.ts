import { writeFileSync } from 'node:fs';
import { freePort, reservePort } from '@ludoteca/local-stores';
import { internal } from '@ludoteca/protocol';
import { type Addresses, callService } from '@ludoteca/service-kit';
import { BackupSchedule } from '../backup/schedule';
import { ensureListenable, LOOPBACK, localAddress, urlOf } from './addresses';
import { ClubLog } from './club-log';
import { DataFolder, type StoreUrls } from './data-folder';
import { chooseLayout, type Layout, usableMemory } from './layout';
import { newInternalKey, serviceProgram, siteProgram } from './programs';
import { isStore, startStores, upgradeStores } from './stores';
import { Supervisor } from './supervisor';

export interface ClubOptions {
  port: number;
  host: string;
  data: string;
  simulations: number;
  site: boolean;
  /** Left out, the machine's memory decides. */
  singleProcess?: boolean;
}

/** All the processes of a club on one machine. */
export class Club {
  readonly url: string;
  /** The same, but never a wildcard. */
  readonly localUrl: string;
  private readonly log: ClubLog;
  private readonly supervisor: Supervisor;
  private backups: BackupSchedule | undefined;

  private constructor(
    private readonly options: ClubOptions,
    private readonly folder: DataFolder,
    private readonly layout: Layout,
  ) {
    this.url = urlOf(options.port, options.host);
    this.localUrl = urlOf(options.port, localAddress(options.host));
    this.log = new ClubLog(folder.logFile);
    this.supervisor = new Supervisor(this.log, (processes) => folder.publish({ processes }));
  }

  /** Takes hold of the data folder. From then on the caller must `stop`. */
  static async open(options: ClubOptions): Promise<Club> {
    const layout = chooseLayout(options, usableMemory());
    const folder = new DataFolder(options.data);
    await folder.hold();
    return new Club(options, folder, layout);
  }

  /** Resolves when players can come in. The token is null once the club has an admin. */
  async start(): Promise<{ setUpToken: string | null }> {
    this.backups = new BackupSchedule(this.folder.path('backups'), this.log);
    await ensureListenable(this.options.host, this.options.port);
    reservePort(this.options.port);
    const stores = await startStores(this.folder, this.supervisor, this.log, this.layout.singleProcess);
    await upgradeStores(stores, this.backups);
    this.folder.publish({ stores });
    if (this.layout.notice) this.log.announce(this.layout.notice);
    const services = await this.startServices(stores);
    const { token } = await callService(services, internal.setUpToken, {});
    this.folder.publish({ services, url: this.url });
    this.backups.start(stores);
    console.error(`The data is in ${this.folder.root}, and the log in ${this.log.path}`);
    return { setUpToken: token };
  }

  /** Simulation goes first, while the stores can still take its matches' last entries. */
  async stop(): Promise<void> {
    this.supervisor.startNoMore();
    await this.backups?.stop();
    await this.supervisor.stop((name) => name === 'simulation');
    await this.supervisor.stop((name) => !isStore(name));
    await this.supervisor.stop();
    await this.log.close();
    this.folder.release();
  }

  private async startServices({ databaseUrl, redisUrl }: StoreUrls): Promise<Addresses> {
    const { host, port, simulations, site } = this.options;
    const [accounts, matchmaking, stats, web, metrics] = await Promise.all([
      freePort(),
      freePort(),
      freePort(),
      freePort(),
      freePort(),
    ]);
    const nodes = await Promise.all(Array.from({ length: simulations }, freePort));
    const addresses = {
      LUDOTECA_INTERNAL_KEY: newInternalKey(),
      LUDOTECA_ACCOUNTS_URL: urlOf(accounts),
      LUDOTECA_MATCHMAKING_URL: urlOf(matchmaking),
      LUDOTECA_STATS_URL: urlOf(stats),
    };
    const env = {
      LUDOTECA_PACKS_DIR: this.folder.path('packs'),
      LUDOTECA_METRICS_HOST: LOOPBACK,
      LUDOTECA_METRICS_PORT: String(metrics),
      ...(this.layout.singleProcess && { LUDOTECA_BOT_THREADS: '1' }),
      ...process.env,
      LUDOTECA_DATA: this.folder.root,
      DATABASE_URL: databaseUrl,
      REDIS_URL: redisUrl,
      ...addresses,
      LUDOTECA_WEB_URL: site ? urlOf(web) : '',
    };
    const inner = this.layout.singleProcess
      ? []
      : [
          serviceProgram('accounts', accounts, env),
          serviceProgram('matchmaking', matchmaking, env),
          serviceProgram('stats', stats, env),
          ...nodes.map((node) => serviceProgram('simulation', node, env)),
        ];
    const outer = this.layout.singleProcess
      ? serviceProgram('services', port, { ...env, LUDOTECA_NODE_URL: urlOf(Number(nodes[0])) }, host)
      : serviceProgram('gateway', port, env, host);
    const pages = site ? [siteProgram(web, process.env.LUDOTECA_DEVELOPMENT === 'true')] : [];
    await Promise.all([...inner, ...pages].map((program) => this.supervisor.start(program)));
    // Last, so that whoever finds the public port open finds a whole club behind it.
    await this.supervisor.start(outer);

    const ports = [env.LUDOTECA_METRICS_PORT, accounts, matchmaking, stats, ...nodes];
    const targets = ports.map((port) => `${LOOPBACK}:${port}`);
    writeFileSync(this.folder.path('metrics-targets.json'), JSON.stringify([{ targets }]));
    return addresses;
  }
}
