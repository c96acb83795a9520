import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { withConnection } from '@ludoteca/db/sql';
import { count, HOUR_MS, readConfig } from '@ludoteca/service-kit';
import * as z from 'zod';
import type { StoreUrls } from '../club/data-folder';
import { createBackup } from './create';
import { hasRows } from './tables';

const settingsSchema = z.object({
  /** 0 turns off every backup that is not asked for. */
  LUDOTECA_BACKUP_EVERY_HOURS: z.coerce.number('must be a number').min(0, 'must be 0 or more').default(24),
  LUDOTECA_BACKUP_KEEP: count(7),
  LUDOTECA_BACKUP_DIR: z.string().optional(),
});

const LOOK_EVERY_MS = 60_000;
/** A club that has only just been made has nothing to lose. */
const FIRST_AFTER_MS = HOUR_MS;

type Kind = 'scheduled' | 'before-upgrade';

async function clubAgeMs(databaseUrl: string): Promise<number> {
  const { rows } = await withConnection(databaseUrl, (client) =>
    client.query('SELECT extract(epoch FROM now() - min(started_at)) * 1000 AS ms FROM _prisma_migrations'),
  );
  return Number(rows[0].ms);
}

/**
 * The backups that nobody has to ask for. One is made whenever the newest is too old, so a club that is only on by
 * day still gets its daily one.
 */
export class BackupSchedule {
  private readonly settings = readConfig(settingsSchema, process.env);
  private readonly everyMs = this.settings.LUDOTECA_BACKUP_EVERY_HOURS * HOUR_MS;
  private readonly folder: string;
  private timer: NodeJS.Timeout | undefined;
  private working: Promise<void> | undefined;

  constructor(
    defaultFolder: string,
    private readonly log: { announce(message: string): void },
  ) {
    this.folder = this.settings.LUDOTECA_BACKUP_DIR ?? defaultFolder;
  }

  start(stores: StoreUrls): void {
    if (this.everyMs === 0) return;
    const look = (): void => {
      this.working ??= this.backUpIfDue(stores)
        .catch((error: Error) =>
          this.log.announce(`The scheduled backup failed, and will be tried again: ${error.message}`),
        )
        .finally(() => {
          this.working = undefined;
        });
    };
    this.timer = setInterval(look, Math.min(LOOK_EVERY_MS, this.everyMs)).unref();
    look();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.working;
  }

  async beforeUpgrade(stores: StoreUrls): Promise<void> {
    if (this.everyMs === 0 || !(await withConnection(stores.databaseUrl, hasRows))) return;
    await this.backUp('before-upgrade', stores).catch((cause: Error) => {
      throw new Error(
        `the backup that comes first failed, so nothing was changed. ${cause.message.replace(/\.?$/, '.')} ` +
          'Put that right, or name another folder in LUDOTECA_BACKUP_DIR.',
        { cause },
      );
    });
  }

  /** Only files named so are ever deleted. */
  private oldestFirst(kind: Kind, suffix = ''): string[] {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    const pattern = new RegExp(`^${kind}-\\d{8}T\\d{6}Z\\.ludoteca${suffix}$`);
    const names = readdirSync(this.folder).filter((name) => pattern.test(name));
    return names.sort().map((name) => join(this.folder, name));
  }

  private async backUpIfDue(stores: StoreUrls): Promise<void> {
    const newest = this.oldestFirst('scheduled').at(-1);
    const isDue = newest
      ? Date.now() - statSync(newest).mtimeMs >= this.everyMs
      : (await clubAgeMs(stores.databaseUrl)) >= Math.min(FIRST_AFTER_MS, this.everyMs);
    if (isDue) await this.backUp('scheduled', stores);
  }

  private async backUp(kind: Kind, stores: StoreUrls): Promise<void> {
    for (const leftByCrash of this.oldestFirst(kind, '\\.\\d+\\.partial')) rmSync(leftByCrash);
    const path = join(this.folder, `${kind}-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.ludoteca`);
    await createBackup(stores, path);
    this.log.announce(`Backed up to ${path}`);
    // An upgrade that fails halfway may be tried many times, and only its first backup leads back.
    if (kind === 'before-upgrade') return;
    for (const old of this.oldestFirst(kind).slice(0, -this.settings.LUDOTECA_BACKUP_KEEP)) rmSync(old);
  }
}
