import { pathToFileURL } from 'node:url';
import { SERVICES, type Service } from '@ludoteca/protocol';
import { databaseConfig, readConfig } from '@ludoteca/service-kit';
import { Argument, Command } from 'commander';
import { BackupSchedule } from '../backup/schedule';
import { networkUrls } from '../club/addresses';
import { bundleOf, siteBundle } from '../club/bundles';
import { ensurePostgresAnswers, upgradeStores } from '../club/stores';

const listening = databaseConfig.pick({ LUDOTECA_HOST: true, LUDOTECA_PORT: true });

/** A lone service has no data folder, so it makes backups only if it is given a place for them. */
async function tendStores(service: Service): Promise<void> {
  const { DATABASE_URL, REDIS_URL, LUDOTECA_LOG_REDIS_URLS } = readConfig(databaseConfig, process.env);
  const stores = { databaseUrl: DATABASE_URL, redisUrl: REDIS_URL, logRedisUrls: LUDOTECA_LOG_REDIS_URLS };
  const folder = process.env.LUDOTECA_BACKUP_DIR;
  const backups = folder ? new BackupSchedule(folder, { announce: console.error }) : undefined;
  await ensurePostgresAnswers(DATABASE_URL);
  await upgradeStores(stores, backups);
  if (service === 'accounts') backups?.start(stores);
}

async function serve(name: Service | 'web'): Promise<void> {
  const { LUDOTECA_HOST: host, LUDOTECA_PORT: port } = readConfig(listening, process.env);
  if (name === 'web') Object.assign(process.env, { HOSTNAME: host, PORT: port });
  else if (name !== 'gateway') await tendStores(name);

  // A node tells the gateways where to find it, and 0.0.0.0 would send each of them to itself.
  if (name === 'simulation' && port !== 0) process.env.LUDOTECA_NODE_URL ||= networkUrls(host, port)[0] ?? '';

  await import(pathToFileURL(name === 'web' ? siteBundle() : bundleOf(name)).href);
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('Run one service, configured by the environment')
    .addArgument(new Argument('<service>').choices([...SERVICES, 'web']))
    .action(serve);
}
