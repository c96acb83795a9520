import { setTimeout as sleep } from 'node:timers/promises';
import { type Child, type Launch, launch } from '@ludoteca/local-stores';
import { urlOf } from './addresses';
import type { ClubLog } from './club-log';
import type { ClubProcess } from './data-folder';
import { Post } from './post';
import { identify } from './process-identity';

/** A process to keep running. */
export interface Program {
  name: string;
  port?: number;
  launch: Launch;
  /** Runs before every launch, which it stops by throwing. What it returns is told to the operator. */
  mend?(): string | undefined;
  answers(): Promise<boolean>;
}

const FIRST_BACKOFF_MS = 100;
const LONGEST_BACKOFF_MS = 10_000;
/** A process that lived this long was healthy, and starts its backoff afresh. */
const HEALTHY_AFTER_MS = 5_000;
const START_PATIENCE_MS = 180_000;
const REPORT_AGAIN_MS = 1_000;

interface Charge {
  program: Program;
  child?: Child;
  identity?: ClubProcess;
  restart?: NodeJS.Timeout;
  backoffMs: number;
  /** Only a process that has answered once is restarted: a bad setting should end the start, not loop. */
  phase: 'starting' | 'kept' | 'dismissed';
}

/** What a process said other than routine logging. */
function complaints(child: Child): string {
  return child.lastLines.filter((line) => line.trim() && !line.startsWith('{')).join('\n');
}

/** Starts processes, and starts them again whenever they end. */
export class Supervisor {
  #charges: Charge[] = [];
  #isClosed = false;
  readonly #post = new Post();
  #reportAgain: NodeJS.Timeout | undefined;

  constructor(
    private readonly log: ClubLog,
    private readonly onChange: (processes: ClubProcess[]) => void,
  ) {}

  /** Resolves once the program answers, and rejects if it ends first. */
  async start(program: Program): Promise<void> {
    if (this.#isClosed) throw new Error('The club is stopping.');
    const charge: Charge = { program, backoffMs: FIRST_BACKOFF_MS, phase: 'starting' };
    this.#charges.push(charge);
    const child = this.#launch(charge);
    const deadline = Date.now() + START_PATIENCE_MS;
    while (!(await program.answers()) || !charge.child) {
      if (!charge.child) {
        const ending = await child.ended;
        throw new Error(`${program.name} did not start (${ending}). ${complaints(child) || `See ${this.log.path}.`}`);
      }
      if (Date.now() > deadline) throw new Error(`${program.name} started but does not answer. See ${this.log.path}.`);
      await sleep(100);
    }
    if (charge.phase === 'starting') charge.phase = 'kept';
  }

  /** Makes a start that is still under way give up. */
  startNoMore(): void {
    this.#isClosed = true;
  }

  /** Stops, side by side and for good, the processes whose name is chosen. */
  async stop(chosen: (name: string) => boolean = () => true): Promise<void> {
    const leaving = this.#charges.filter(({ program }) => chosen(program.name));
    for (const charge of leaving) {
      charge.phase = 'dismissed';
      clearTimeout(charge.restart);
    }
    await Promise.all(leaving.map(({ child }) => child?.stop()));
  }

  #launch(charge: Charge): Child {
    const { name, port } = charge.program;
    const mended = charge.program.mend?.();
    if (mended) this.log.announce(mended);
    const child = launch(charge.program.launch, (line) => this.log.record(name, line));
    if (charge.program.launch.ipc && port) this.#post.add(urlOf(port), child.process);
    const launchedAt = Date.now();
    charge.child = child;
    charge.identity = child.pid === undefined ? undefined : { name, port, ...identify(child.pid) };
    this.#report();
    void child.ended.then((ending) => {
      charge.child = undefined;
      charge.identity = undefined;
      this.#report();
      if (charge.phase !== 'kept') return;
      if (Date.now() - launchedAt >= HEALTHY_AFTER_MS) charge.backoffMs = FIRST_BACKOFF_MS;
      this.#launchLater(charge, `ended (${ending})`);
    });
    return child;
  }

  #launchLater(charge: Charge, why: string): void {
    this.log.announce(`${charge.program.name} ${why}; starting it again in ${charge.backoffMs} ms`);
    charge.restart = setTimeout(() => {
      try {
        this.#launch(charge);
      } catch (error) {
        this.#launchLater(charge, `cannot start (${(error as Error).message})`);
      }
    }, charge.backoffMs);
    charge.backoffMs = Math.min(2 * charge.backoffMs, LONGEST_BACKOFF_MS);
  }

  /** On a full disk it keeps trying, or the record would name dead processes until the next change. */
  #report(): void {
    const isRetry = this.#reportAgain !== undefined;
    clearTimeout(this.#reportAgain);
    this.#reportAgain = undefined;
    try {
      this.onChange(this.#charges.flatMap(({ identity }) => identity ?? []));
    } catch (error) {
      if (!isRetry) this.log.announce(`Cannot record the club's processes: ${(error as Error).message}`);
      this.#reportAgain = setTimeout(() => this.#report(), REPORT_AGAIN_MS).unref();
    }
  }
}
