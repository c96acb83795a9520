import { existsSync, linkSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Addresses } from '@ludoteca/service-kit';
import { identify, isAlive, type ProcessIdentity } from './process-identity';

/** The version of the folder's layout and of the Redis keys in it. Postgres has its own ledger of migrations. */
const VERSION = 1;
const MARKER = 'ludoteca.json';
const RUNNING = 'running.json';
const LEFTOVER_PATIENCE_MS = 10_000;

export interface ClubProcess extends ProcessIdentity {
  name: string;
  port?: number;
}

export interface StoreUrls {
  databaseUrl: string;
  redisUrl: string;
  logRedisUrls?: string[];
}

/** What the command that holds a data folder tells other commands. Only its user may read it. */
export interface Running {
  owner: ProcessIdentity;
  processes: ClubProcess[];
  stores?: StoreUrls;
  services?: Addresses;
  /** The club's address, once it is ready. */
  url?: string;
}

function readJson<T>(path: string): T | undefined {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A power cut can leave a file that was just written empty.
    if (error instanceof SyntaxError || code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw new Error(`Cannot read ${path} (${code}). Run this as the user who runs the club.`);
  }
}

/** Node's own recursive mkdir never returns on a file system that has no room for folders, such as /proc. */
function makeFolder(path: string, mode?: number): void {
  if (existsSync(path)) return;
  makeFolder(dirname(path));
  mkdirSync(path, { mode });
}

/** The servers of a club that was killed stop by themselves, and must be gone before others open their files. */
async function outwait(processes: ClubProcess[]): Promise<void> {
  const deadline = Date.now() + LEFTOVER_PATIENCE_MS;
  const signalAll = (signal: NodeJS.Signals) => {
    for (const { pid } of processes.filter(isAlive)) {
      try {
        process.kill(pid, signal);
      } catch {
        // It ended between the look and the signal.
      }
    }
  };
  signalAll('SIGTERM');
  while (processes.some(isAlive) && Date.now() < deadline) await sleep(100);
  signalAll('SIGKILL');
}

/** Where a club keeps everything. One command at a time may hold it. */
export class DataFolder {
  readonly root: string;
  #running: Running = { owner: identify(process.pid), processes: [] };

  constructor(path: string) {
    this.root = resolve(path);
  }

  path(...parts: string[]): string {
    return join(this.root, ...parts);
  }

  get logFile(): string {
    return this.path('logs', 'ludoteca.log');
  }

  get isClub(): boolean {
    return existsSync(this.path(MARKER));
  }

  /** The files that root's stores would leave in another user's club could keep it from starting again. */
  ensureNotAnothers(): void {
    const uid = this.isClub ? statSync(this.path(MARKER)).uid : 0;
    if (uid === 0 || process.getuid?.() !== 0) return;
    throw new Error(`The club in ${this.root} is another user’s. Run this as that user: sudo -u '#${uid}' ludoteca …`);
  }

  /** What its holder has published, if a living process holds it. */
  running(): Running | undefined {
    const running = readJson<Running>(this.path(RUNNING));
    return running && isAlive(running.owner) ? running : undefined;
  }

  /** Creates the folder if need be, and holds it until `release`. */
  async hold(): Promise<void> {
    const found = readJson<{ version: number }>(this.path(MARKER));
    if (found && found.version > VERSION) {
      throw new Error(
        `The data in ${this.root} was written by a newer version of Ludoteca. Upgrade Ludoteca, or choose another folder with --data.`,
      );
    }
    let draft: string;
    try {
      makeFolder(this.root, 0o700);
      draft = this.#writeDraft();
      if (!found) writeFileSync(this.path(MARKER), `${JSON.stringify({ version: VERSION })}\n`);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new Error(`Cannot write to the data folder ${this.root} (${code}). Choose another with --data.`);
    }
    try {
      await this.#lock(draft);
    } finally {
      rmSync(draft);
    }
  }

  publish(news: Partial<Pick<Running, 'processes' | 'stores' | 'services' | 'url'>>): void {
    Object.assign(this.#running, news);
    renameSync(this.#writeDraft(), this.path(RUNNING));
  }

  release(): void {
    rmSync(this.path(RUNNING), { force: true });
  }

  #writeDraft(): string {
    const draft = this.path(`${RUNNING}.${process.pid}`);
    writeFileSync(draft, JSON.stringify(this.#running), { mode: 0o600 });
    return draft;
  }

  async #lock(draft: string): Promise<void> {
    const earlier = readJson<Running>(this.path(RUNNING));
    if (earlier && !isAlive(earlier.owner)) await outwait(earlier.processes);
    if (existsSync(this.path(RUNNING)) && !this.running()) this.release();
    try {
      // A link appears with all its contents, and fails if someone else was first.
      linkSync(draft, this.path(RUNNING));
    } catch (error) {
      const holder = this.running();
      if (!holder) throw error;
      throw new Error(
        `Ludoteca is already running on ${this.root} (process ${holder.owner.pid}${holder.url ? `, ${holder.url}` : ''}). ` +
          'Stop it first, or choose another folder with --data.',
      );
    }
  }
}
