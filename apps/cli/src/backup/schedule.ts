import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { count, HOUR_MS, readConfig } from '@ludoteca/service-kit';
import * as z from 'zod';
import type { ClubLog } from '../club/club-log';
import type { DataFolder, StoreUrls } from '../club/data-folder';
import { createBackup } from './create';

const settingsSchema = z.object({
  LUDOTECA_BACKUP_EVERY_HOURS: z.coerce.number('must be a number').positive('must be more than 0').optional(),
  LUDOTECA_BACKUP_KEEP: count(7),
  LUDOTECA_BACKUP_DIR: z.string().optional(),
});

const LOOK_EVERY_MS = 60_000;
/** Only files named so are ever deleted. */
const SCHEDULED_NAME = /^scheduled-\d{8}T\d{6}Z\.ludoteca$/;
/** What a crash in the middle of a scheduled backup leaves. */
const UNFINISHED_NAME = /^scheduled-\d{8}T\d{6}Z\.ludoteca\.\d+\.partial$/;

/** Makes a backup whenever the newest is too old, so a club that is only on by day still gets its nightly one. */
export class BackupSchedule {
  private readonly settings = readConfig(settingsSchema, process.env);
  private readonly folder: string;
  private timer: NodeJS.Timeout | undefined;
  private working: Promise<void> | undefined;

  constructor(
    data: DataFolder,
    private readonly log: ClubLog,
  ) {
    this.folder = this.settings.LUDOTECA_BACKUP_DIR ?? data.path('backups');
  }

  start(stores: StoreUrls): void {
    const hours = this.settings.LUDOTECA_BACKUP_EVERY_HOURS;
    if (hours === undefined) return;
    const look = (): void => {
      this.working ??= this.backUpIfDue(stores, hours * HOUR_MS)
        .catch((error: Error) =>
          this.log.announce(`The scheduled backup failed, and will be tried again: ${error.message}`),
        )
        .finally(() => {
          this.working = undefined;
        });
    };
    this.timer = setInterval(look, Math.min(LOOK_EVERY_MS, hours * HOUR_MS));
    look();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.working;
  }

  private oldestFirst(): string[] {
    const names = readdirSync(this.folder).filter((name) => SCHEDULED_NAME.test(name));
    return names.sort().map((name) => join(this.folder, name));
  }

  private async backUpIfDue(stores: StoreUrls, everyMs: number): Promise<void> {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    for (const name of readdirSync(this.folder)) if (UNFINISHED_NAME.test(name)) rmSync(join(this.folder, name));
    const newest = this.oldestFirst().at(-1);
    if (newest && Date.now() - statSync(newest).mtimeMs < everyMs) return;
    const path = join(this.folder, `scheduled-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.ludoteca`);
    await createBackup(stores, path);
    this.log.announce(`Backed up to ${path}`);
    for (const old of this.oldestFirst().slice(0, -this.settings.LUDOTECA_BACKUP_KEEP)) rmSync(old);
  }
}
