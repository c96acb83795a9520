import { existsSync } from 'node:fs';
import type { Check } from '@ludoteca/protocol';
import { DAY_MS, HOUR_MS } from '../time';
import type { BackupNotes } from './backup-notes';
import type { PostgresVisit, StoreVisit } from './check-stores';
import { dataDiskSpace } from './disk';
import { found } from './findings';

/** The first backup is due after an hour, and a later one is late after its interval and this share of another. */
const FIRST_LATE_AFTER_MS = 2 * HOUR_MS;
const LATE_SHARE = 0.25;
const BY_HAND_LATE_AFTER_MS = 7 * DAY_MS;
/** Well within the 30 s of a second factor's code. */
const MOST_SKEW_MS = 5000;
/** systemd-timesyncd makes this folder when it starts, and a file in it once a time server has answered. */
const TIMESYNC = '/run/systemd/timesync';

export async function checkDisk(folder: string | undefined): Promise<Check> {
  const space = await dataDiskSpace(folder);
  if (!space || !folder) return found('disk-unwatched');
  return found(`disk-${space.level}`, { folder, freeMib: Math.floor(space.freeBytes / 2 ** 20) });
}

function inWords(ms: number): string {
  if (ms < 2 * HOUR_MS) return `${Math.floor(ms / 60_000)} min`;
  return ms < 2 * DAY_MS ? `${Math.floor(ms / HOUR_MS)} hours` : `${Math.floor(ms / DAY_MS)} days`;
}

/** `values.at` is the last backup's time, whenever there is one. */
export function checkBackups(notes: BackupNotes | undefined, clubAgeMs: number | undefined): Check {
  if (!notes) return found('backups-unknown');
  const { everyMs = DAY_MS, newestAt = 0, failure } = notes.schedule ?? {};
  const lastAt = Math.max(newestAt, notes.byHandAt ?? 0);
  const ageMs = Math.max(0, Date.now() - lastAt);
  const last: Check['values'] = lastAt ? { at: new Date(lastAt).toISOString(), age: inWords(ageMs) } : {};
  if (failure) return found('backups-failing', { ...last, cause: failure.replace(/\.$/, '') });
  if (everyMs === 0) return found(ageMs < BY_HAND_LATE_AFTER_MS ? 'backups-fresh' : 'backups-off', last);
  if (lastAt) {
    const isLate = ageMs > Math.max(everyMs * (1 + LATE_SHARE), FIRST_LATE_AFTER_MS);
    return found(isLate ? 'backups-stale' : 'backups-fresh', last);
  }
  if (clubAgeMs === undefined) return found('backups-unknown');
  return found(clubAgeMs < FIRST_LATE_AFTER_MS ? 'backups-not-due' : 'backups-none');
}

/** It asks no time server: the club talks only to the hosts that its operator names. */
export function checkClock(postgres?: PostgresVisit, redis?: StoreVisit): Check {
  const time = `${new Date().toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  for (const [store, { skewMs = 0 } = {}] of Object.entries({ Postgres: postgres, Redis: redis })) {
    if (skewMs > MOST_SKEW_MS) return found('clock-apart', { store, seconds: Math.round(skewMs / 1000) });
  }
  if (Date.now() + MOST_SKEW_MS < (postgres?.migratedAt ?? 0)) return found('clock-behind', { time });
  if (existsSync(TIMESYNC) && !existsSync(`${TIMESYNC}/synchronized`)) return found('clock-adrift');
  return found('clock-sound', { time });
}
