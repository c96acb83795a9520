import { rm } from 'node:fs/promises';
import { type Child, freePort, launch } from '@ludoteca/local-stores';
import type { ClubProcess } from '../../apps/cli/src/club/data-folder';
import { Cable } from './cable';
import { CLI, type CliResult, environmentWith, ludoteca, type Settings, temporaryFolder } from './cli';
import { ClubAccess } from './club-access';
import { Twin } from './twin';

export interface ClubPlan {
  /** Only browser tests need the site. */
  site?: boolean;
  simulations?: number;
  /** Two copies of every service behind one address, and two Redis servers. `LUDOTECA_TEST_DOUBLED` sets the default. */
  doubled?: boolean;
  /** All the services in one process, and so one simulation node. `LUDOTECA_TEST_SINGLE` sets the default. */
  singleProcess?: boolean;
  /** How the services are laid out is not the subject, so unless doubled they share a process, which halves a start. */
  anyLayout?: boolean;
  env?: Settings;
  /** By default a new folder. Either way it is deleted at `stop`. */
  data?: string;
  /** Another build's `cli.js`. */
  cli?: string;
  /** Another copy of Node. */
  node?: string;
}

/** The real `ludoteca start`, on a port and a data folder of its own, with the test games on. */
export class Club extends ClubAccess {
  /** What the command has printed, over all its runs. */
  readonly output: string[] = [];
  private child: Child | undefined;
  private doubling: { twin: Twin; balancer: Cable; firstPort: number } | undefined;

  constructor(
    private readonly port: number,
    private readonly plan: ClubPlan,
  ) {
    super(`http://127.0.0.1:${port}`, plan.data ?? temporaryFolder());
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  get isSingleProcess(): boolean {
    const { singleProcess, anyLayout = false } = this.plan;
    return singleProcess ?? (process.env.LUDOTECA_TEST_SINGLE === 'true' || (anyLayout && !this.doubling));
  }

  get setUpLink(): string | undefined {
    return this.output.findLast((line) => line.includes('/set-up#'))?.match(/http\S+/)?.[0];
  }

  override processes(name?: string): ClubProcess[] {
    const twins = this.doubling?.twin.processes.filter((process) => name === undefined || process.name === name);
    return [...super.processes(name), ...(twins ?? [])];
  }

  /** The processes that the command itself runs, which leaves out a doubled club's second copies. */
  supervised(): ClubProcess[] {
    return super.processes();
  }

  /** Runs a `ludoteca` command on this club's folder and stores. */
  run(...args: string[]): Promise<CliResult> {
    return ludoteca([...args, '--data', this.data], { env: this.storeSettings() });
  }

  /** Starts it, or starts it again after `halt`. */
  async start(env: Settings = {}): Promise<void> {
    if (!this.doubling && (this.plan.doubled ?? process.env.LUDOTECA_TEST_DOUBLED === 'true')) {
      const [twin, firstPort] = [await Twin.open(this.data), await freePort()];
      this.doubling = { twin, firstPort, balancer: await Cable.to([firstPort, twin.gatewayPort], this.port) };
    }
    const settings = { LUDOTECA_TEST_GAMES: 'true', ...this.storeSettings(), ...this.plan.env, ...env };
    await this.launch(this.doubling?.firstPort ?? this.port, settings);
    await this.doubling?.twin.startServices(settings);
  }

  /** Ctrl-C, keeping the data. Says how the command ended. */
  async halt(): Promise<string | undefined> {
    await this.doubling?.twin.stopServices();
    await this.child?.stop(60_000);
    return this.child?.ended;
  }

  /** The address stays the same, so players and pages carry on. */
  async restart(env?: Settings): Promise<void> {
    await this.halt();
    await this.start(env);
  }

  async stop(): Promise<void> {
    await this.halt();
    this.doubling?.balancer.close();
    await this.doubling?.twin.close();
    await rm(this.data, { recursive: true, force: true });
  }

  private storeSettings(): Settings {
    return { LUDOTECA_LOG_REDIS_URLS: this.doubling?.twin.redisUrl ?? '' };
  }

  private launch(port: number, settings: Settings): Promise<void> {
    const { site = false, simulations = this.doubling ? 2 : 1, cli = CLI, node = process.execPath } = this.plan;
    const layout = this.isSingleProcess
      ? ['--single-process']
      : ['--no-single-process', '--simulations', String(simulations)];
    const args = [cli, 'start', '--port', String(port), '--data', this.data, ...layout];
    return new Promise((resolve, reject) => {
      const plan = {
        command: node,
        args: site ? args : [...args, '--no-site'],
        env: environmentWith(settings),
        stopSignal: 'SIGINT' as const,
      };
      const child = launch(plan, (line) => {
        this.output.push(line);
        if (line.startsWith('{"level":"error"')) console.error(line);
        if (line.startsWith('Ready on')) resolve();
      });
      this.child = child;
      void child.ended.then((how) =>
        reject(new Error(`The club did not start (${how}):\n${child.lastLines.join('\n')}`)),
      );
    });
  }
}

export async function startClub(plan: ClubPlan = {}): Promise<Club> {
  const club = new Club(await freePort(), plan);
  await club.start();
  return club;
}
