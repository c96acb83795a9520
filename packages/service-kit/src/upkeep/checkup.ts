import type { Check } from '@ludoteca/protocol';
import { type BackupNotes, readBackupNotes } from './backup-notes';
import { checkBackups, checkClock, checkDisk } from './check-machine';
import { checkAddress, checkMail } from './check-outside';
import { visitEveryRedis, visitPostgres } from './check-stores';
import { visitRedis } from './visit';

export interface CheckedClub {
  DATABASE_URL: string;
  REDIS_URL: string;
  LUDOTECA_LOG_REDIS_URLS?: string[];
  LUDOTECA_DATA?: string;
  LUDOTECA_SMTP_URL?: string;
  LUDOTECA_PUBLIC_URL?: string;
}

export interface CheckupOptions {
  /** Whether the services are there to answer at the public address. */
  isServing: boolean;
  /** For a caller that knows better than what was last noted. */
  amendNotes?(notes: BackupNotes | undefined): BackupNotes;
}

/** Every check, side by side. Each makes its own connections, and a fault is a finding rather than an error. */
export async function checkClub(club: CheckedClub, { isServing, amendNotes }: CheckupOptions): Promise<Check[]> {
  const [disk, notes, postgres, redis, mail, address] = await Promise.all([
    checkDisk(club.LUDOTECA_DATA),
    visitRedis(club.REDIS_URL, readBackupNotes).catch(() => undefined),
    visitPostgres(club.DATABASE_URL),
    visitEveryRedis([club.REDIS_URL, ...(club.LUDOTECA_LOG_REDIS_URLS ?? [])]),
    checkMail(club.LUDOTECA_SMTP_URL),
    checkAddress(club.LUDOTECA_PUBLIC_URL, isServing ? club.REDIS_URL : undefined),
  ]);
  const backups = checkBackups(amendNotes?.(notes) ?? notes, postgres.clubAgeMs);
  return [disk, backups, postgres.check, redis.check, mail, checkClock(postgres, redis), address];
}
