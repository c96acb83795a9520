import { rm } from 'node:fs/promises';
import { type Child, freePort, launch } from '@ludoteca/local-stores';
import { CLI, environmentWith, type Settings, temporaryFolder } from './cli';
import { ClubAccess } from './club-access';

export interface ClubPlan {
  /** Only browser tests need the site. */
  site?: boolean;
  simulations?: number;
  env?: Settings;
  /** By default a new folder. Either way it is deleted at `stop`. */
  data?: string;
  /** Another build's `cli.js`. */
  cli?: string;
}

/** The real `ludoteca start`, on a port and a data folder of its own, with the test games on. */
export class Club extends ClubAccess {
  /** What the command has printed, over all its runs. */
  readonly output: string[] = [];
  private child: Child | undefined;

  constructor(
    private readonly port: number,
    private readonly plan: ClubPlan,
  ) {
    super(`http://127.0.0.1:${port}`, plan.data ?? temporaryFolder());
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  get setUpLink(): string | undefined {
    return this.output.findLast((line) => line.includes('/set-up#'))?.match(/http\S+/)?.[0];
  }

  /** Starts it, or starts it again after `halt`. */
  start(env: Settings = {}): Promise<void> {
    const { site = false, simulations = 1, cli = CLI } = this.plan;
    const args = [cli, 'start', '--port', String(this.port), '--data', this.data, '--simulations', String(simulations)];
    return new Promise((resolve, reject) => {
      const plan = {
        command: process.execPath,
        args: site ? args : [...args, '--no-site'],
        env: environmentWith({ LUDOTECA_TEST_GAMES: 'true', ...this.plan.env, ...env }),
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

  /** Ctrl-C, keeping the data. Says how the command ended. */
  async halt(): Promise<string | undefined> {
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
    await rm(this.data, { recursive: true, force: true });
  }
}

export async function startClub(plan: ClubPlan = {}): Promise<Club> {
  const club = new Club(await freePort(), plan);
  await club.start();
  return club;
}
