import { Problem } from '@ludoteca/protocol';
import { HOUR_MS } from '@ludoteca/service-kit';
import { type DiskSpace, dataDiskSpace } from '@ludoteca/service-kit/upkeep';
import type { Accounts } from '../accounts';
import type { Config } from '../config';

const LOOK_EVERY_MS = 30_000;

const WARNINGS = {
  low: 'the disk is filling up; "ludoteca doctor" says what to do',
  reserve: 'the disk is nearly full, so new saves and guests are refused; "ludoteca doctor" says what to do',
};

/** The last of the disk is kept for the matches. */
export async function ensureDiskHasRoom({ LUDOTECA_DATA }: Config): Promise<void> {
  if ((await dataDiskSpace(LUDOTECA_DATA))?.level !== 'reserve') return;
  const detail = 'The club’s disk is nearly full, so it takes no new saves or guests for now. Tell its staff.';
  throw new Problem(503, 'disk-full', detail, { retryAfterSeconds: 300 });
}

/** Warns in the log when space runs short, and again each hour. */
export function watchDisk({ kit, config }: Accounts): void {
  let told: { level: DiskSpace['level']; at: number } = { level: 'ample', at: 0 };
  kit.life.every(LOOK_EVERY_MS, 'watch the disk', async () => {
    const { level = 'ample', freeBytes } = (await dataDiskSpace(config.LUDOTECA_DATA)) ?? {};
    if (level === told.level && performance.now() - told.at < HOUR_MS) return;
    if (level !== 'ample') kit.log.warn({ freeBytes }, WARNINGS[level]);
    told = { level, at: performance.now() };
  });
}
