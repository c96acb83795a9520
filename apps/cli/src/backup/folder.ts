import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { HOUR_MS } from '@ludoteca/service-kit';
import type { ScheduleNote } from '@ludoteca/service-kit/upkeep';

export type BackupKind = 'scheduled' | 'before-upgrade';

/** Where the backups that nobody asks for are kept. Only files that it named are ever deleted. */
export class BackupFolder {
  readonly root: string;

  constructor(path: string) {
    this.root = resolve(path);
  }

  /** When the newest daily backup was made. One from the future, left by a wrong clock, would put off all others. */
  newestAt(): number | undefined {
    const times = this.oldestFirst('scheduled').map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    return Math.round(Math.max(0, ...times.filter((time) => time < Date.now() + HOUR_MS))) || undefined;
  }

  /** What the checks are told of it. A folder that cannot be read is a failure too. */
  note(everyMs: number, failure: string | undefined): ScheduleNote {
    try {
      return { folder: this.root, everyMs, failure, newestAt: this.newestAt() };
    } catch (error) {
      return { folder: this.root, everyMs, failure: (error as Error).message };
    }
  }

  /** The path for a new backup. What a crash left of an earlier one goes. */
  prepare(kind: BackupKind): string {
    mkdirSync(this.root, { recursive: true, mode: 0o700 });
    for (const leftByCrash of this.oldestFirst(kind, '\\.\\d+\\.partial')) rmSync(leftByCrash);
    return join(this.root, `${kind}-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.ludoteca`);
  }

  /** Leaves so many daily backups, the one just made among them. */
  prune(justMade: string, keep: number): void {
    const others = this.oldestFirst('scheduled').filter((path) => path !== justMade);
    for (const old of others.toReversed().slice(keep - 1)) rmSync(old);
  }

  private oldestFirst(kind: BackupKind, suffix = ''): string[] {
    const pattern = new RegExp(`^${kind}-\\d{8}T\\d{6}Z\\.ludoteca${suffix}$`);
    const names = existsSync(this.root) ? readdirSync(this.root).filter((name) => pattern.test(name)) : [];
    return names.sort().map((name) => join(this.root, name));
  }
}
