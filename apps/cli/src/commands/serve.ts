import { pathToFileURL } from 'node:url';
import { SERVICES, type Service } from '@ludoteca/protocol';
import { databaseConfig, readConfig } from '@ludoteca/service-kit';
import { Argument, Command } from 'commander';
import { awaitUpgrade, tendStores } from '../backup/lone-service';
import { networkUrls } from '../club/addresses';
import { bundleOf, siteBundle } from '../club/bundles';
import { DataFolder } from '../club/data-folder';
import { dataOption } from '../options';

const listening = databaseConfig.pick({ LUDOTECA_HOST: true, LUDOTECA_PORT: true });

interface ServeOptions {
  data: string;
  backups: boolean;
}

async function serveBackups(folder: DataFolder): Promise<void> {
  const backups = await tendStores(folder, { daily: true });
  console.error('The database is up to date. Making its backups until stopped');
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void backups.stop());
}

async function serve(name: Service | 'web' | 'backups', { data, backups }: ServeOptions): Promise<void> {
  const folder = new DataFolder(data);
  if (name === 'backups') return serveBackups(folder);
  if (backups) process.env.LUDOTECA_DATA = folder.root;
  const { LUDOTECA_HOST: host, LUDOTECA_PORT: port } = readConfig(listening, process.env);
  if (name === 'web') Object.assign(process.env, { HOSTNAME: host, PORT: port });
  else if (name !== 'gateway') await (backups ? tendStores(folder, { daily: name === 'accounts' }) : awaitUpgrade());

  // A node tells the gateways where to find it, and 0.0.0.0 would send each of them to itself.
  if (name === 'simulation' && port !== 0) process.env.LUDOTECA_NODE_URL ||= networkUrls(host, port)[0] ?? '';

  await import(pathToFileURL(name === 'web' ? siteBundle() : bundleOf(name)).href);
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('Run one service, configured by the environment')
    .addArgument(new Argument('<service>').choices([...SERVICES, 'web', 'backups']))
    .addOption(dataOption())
    .option('--no-backups', 'leave backups, and so migrations, to "ludoteca serve backups"')
    .action(serve);
}
