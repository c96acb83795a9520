import { clubAgeMs, withConnection } from '@ludoteca/db/sql';
import { api, type Check, internal } from '@ludoteca/protocol';
import { type App, notFound, serve } from '@ludoteca/service-kit';
import {
  CHECK_PATIENCE_MS,
  checkBackups,
  checkClub,
  checkDisk,
  isAwaitedEcho,
  readBackupNotes,
} from '@ludoteca/service-kit/upkeep';
import type { Accounts } from '../accounts';

export function serveChecks(app: App, accounts: Accounts): void {
  const { kit, config } = accounts;
  const checkAll = (): Promise<Check[]> => checkClub(config, { isServing: true });

  serve(app, api.adminChecks.all, async ({ query }) => ({
    checks: await (query.quick === 'true' ? checkQuickly(accounts) : checkAll()),
    checkedAt: new Date().toISOString(),
  }));
  serve(app, internal.checks, async () => ({ checks: await checkAll() }));
  serve(app, api.adminChecks.echo, async ({ params, request }) => {
    if (!(await isAwaitedEcho(kit.redis, params.token))) throw notFound('echo');
    return { protocol: request.protocol };
  });
}

/** What the dashboard may ask for often, since it troubles no other host. */
async function checkQuickly({ kit, config }: Accounts): Promise<Check[]> {
  const notes = await readBackupNotes(kit.redis);
  const ageMs = notes.schedule?.newestAt
    ? undefined
    : await withConnection(config.DATABASE_URL, clubAgeMs, CHECK_PATIENCE_MS).catch(() => undefined);
  return [await checkDisk(config.LUDOTECA_DATA), checkBackups(notes, ageMs)];
}
