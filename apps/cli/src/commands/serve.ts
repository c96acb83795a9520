import { pathToFileURL } from 'node:url';
import { SERVICES, type Service } from '@ludoteca/protocol';
import { databaseConfig, readConfig } from '@ludoteca/service-kit';
import { Argument, Command } from 'commander';
import { bundleOf, siteBundle } from '../club/bundles';
import { migrateDatabase } from '../club/stores';

async function serve(name: Service | 'web'): Promise<void> {
  if (name === 'web') {
    const { LUDOTECA_HOST, LUDOTECA_PORT } = readConfig(
      databaseConfig.pick({ LUDOTECA_HOST: true, LUDOTECA_PORT: true }),
      process.env,
    );
    Object.assign(process.env, { HOSTNAME: LUDOTECA_HOST, PORT: LUDOTECA_PORT });
  } else if (name !== 'gateway') {
    await migrateDatabase(readConfig(databaseConfig, process.env).DATABASE_URL);
  }
  await import(pathToFileURL(name === 'web' ? siteBundle() : bundleOf(name)).href);
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('Run one service, configured by the environment')
    .addArgument(new Argument('<service>').choices([...SERVICES, 'web']))
    .action(serve);
}
