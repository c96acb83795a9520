import { clubAgeMs, withConnection, withLock } from '@ludoteca/db/sql';
import { count, HOUR_MS, readConfig } from '@ludoteca/service-kit';
import { noteBackups, type ScheduleNote, visitRedis } from '@ludoteca/service-kit/upkeep';
import * as z from 'zod';
import type { StoreUrls } from '../club/data-folder';
import { createBackup } from './create';
import { BackupFolder, type BackupKind } from './folder';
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
/** An attempt may read the whole database before it fails. */
const RETRY_AFTER_MS = 10 * 60_000;
/** Copies of a service share the folder, and only one of them is to make each backup. */
const SCHEDULE_LOCK = 72707371;

/**
 * The backups that nobody has to ask for. One is made whenever the newest is too old, so a club that is only on by
 * day still gets its daily one.
 */
export class BackupSchedule {
  private readonly settings = readConfig(settingsSchema, process.env);
  private readonly everyMs = this.settings.LUDOTECA_BACKUP_EVERY_HOURS * HOUR_MS;
  private readonly folder: BackupFolder;
  private timer: NodeJS.Timeout | undefined;
  private working: Promise<void> | undefined;
  private failure: { message: string; at: number } | undefined;

  constructor(
    defaultFolder: string,
    private readonly log: { announce(message: string): void },
  ) {
    this.folder = new BackupFolder(this.settings.LUDOTECA_BACKUP_DIR ?? defaultFolder);
  }

  start(stores: StoreUrls): void {
    const look = (): void => {
      this.working ??= this.backUpIfDue(stores)
        .catch(({ message }: Error) => {
          this.failure = { message, at: performance.now() };
          this.log.announce(`The scheduled backup failed, and will be tried again: ${message}`);
        })
        .then(() => visitRedis(stores.redisUrl, (redis) => noteBackups(redis, { schedule: this.note() })))
        // With Redis away, the next look leaves the note.
        .catch(() => {})
        .finally(() => {
          this.working = undefined;
        });
    };
    this.timer = setInterval(look, Math.min(LOOK_EVERY_MS, this.everyMs || LOOK_EVERY_MS));
    look();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.working;
  }

  /** These are never pruned: an upgrade that fails halfway may be tried many times, and only its first leads back. */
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

  private note(): ScheduleNote {
    return this.folder.note(this.everyMs, this.failure?.message);
  }

  private async isDue({ databaseUrl }: StoreUrls): Promise<boolean> {
    const newestAt = this.folder.newestAt();
    if (newestAt) return Date.now() - newestAt >= this.everyMs;
    return (await withConnection(databaseUrl, clubAgeMs)) >= Math.min(FIRST_AFTER_MS, this.everyMs);
  }

  private async backUpIfDue(stores: StoreUrls): Promise<void> {
    const mustWait = this.failure && performance.now() - this.failure.at < Math.min(RETRY_AFTER_MS, this.everyMs);
    if (this.everyMs === 0 || mustWait) return;
    if (await this.isDue(stores)) {
      await withLock(stores.databaseUrl, SCHEDULE_LOCK, async () => {
        if (!(await this.isDue(stores))) return;
        this.folder.prune(await this.backUp('scheduled', stores), this.settings.LUDOTECA_BACKUP_KEEP);
      });
    }
    this.failure = undefined;
  }

  private async backUp(kind: BackupKind, stores: StoreUrls): Promise<string> {
    const path = this.folder.prepare(kind);
    // Nobody is playing before an upgrade, so that backup may use the room that is kept for matches.
    await createBackup(stores, path, { sparesDisk: kind === 'scheduled' });
    this.log.announce(`Backed up to ${path}`);
    return path;
  }
}
