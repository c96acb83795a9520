import { loadCatalog } from '@ludoteca/catalog';
import { type App, createApp, type Kit } from '@ludoteca/service-kit';
import { openStorage } from '@ludoteca/service-kit/database';
import type { Accounts } from './accounts';
import { serveAdminUsers } from './admin/routes';
import { serveAudit } from './audit/routes';
import { serveAuth } from './auth/routes';
import { serveCalendar } from './calendar/routes';
import { serveClub } from './club/routes';
import type { Config } from './config';
import { startCouriers } from './errands/start';
import { serveFriends } from './friends/routes';
import { serveRosters } from './groups/roster-routes';
import { serveGroups } from './groups/routes';
import { serveTeams } from './groups/team-routes';
import { serveImports } from './imports/routes';
import { jobHandlers } from './job-handlers';
import { serveMail } from './mail/routes';
import { serveMe } from './me/routes';
import { serveNotices } from './notices/routes';
import { servePoints } from './points/routes';
import { serveSaves } from './saves/routes';
import { readmitGuests } from './users/bans';
import { startHousekeeping } from './users/housekeeping';
import { keepMirrored } from './users/mirror';
import { serveUsers } from './users/routes';
import { upgradeAccounts } from './users/upgrade';
import { serveWebhooks } from './webhooks/routes';

export async function buildApp(kit: Kit<Config>): Promise<App> {
  const accounts: Accounts = { kit, config: kit.config, ...openStorage(kit) };
  const catalog = await loadCatalog({ testGames: kit.config.LUDOTECA_TEST_GAMES });
  const app = await createApp(kit);

  serveAuth(app, accounts);
  serveMe(app, accounts);
  serveUsers(app, accounts);
  serveSaves(app, accounts);
  servePoints(app, accounts, catalog);
  serveFriends(app, accounts);
  serveGroups(app, accounts);
  serveRosters(app, accounts);
  serveTeams(app, accounts);
  serveClub(app, accounts);
  serveAdminUsers(app, accounts);
  serveImports(app, accounts);
  serveAudit(app, accounts);
  serveNotices(app, accounts);
  serveCalendar(app, accounts);
  serveWebhooks(app, accounts);
  await serveMail(app, accounts);

  kit.jobs.work(jobHandlers(accounts));
  await startCouriers(accounts);
  startHousekeeping(accounts);
  readmitGuests(accounts);
  await Promise.all([keepMirrored(accounts), upgradeAccounts(accounts)]);
  return app;
}
