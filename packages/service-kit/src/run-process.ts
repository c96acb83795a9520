import type { Service } from '@ludoteca/protocol';
import type * as z from 'zod';
import { type BaseConfig, type Environment, StartError } from './config';
import type { Kit, Lodging } from './kit';
import { type BuildApp, startService } from './run-service';
import { DirectHandover } from './sockets/handover';
import { SupervisedHandover } from './sockets/supervised-handover';

/** A service that is ready to start in this process. */
export interface Mount {
  service: Service;
  start(lodging: Lodging): Promise<Kit>;
}

/** Past this a stop is not clean any more, and the stores' own recovery takes over. */
const STOP_PATIENCE_MS = 8000;

export function mount<Config extends BaseConfig>(
  service: Service,
  schema: z.ZodType<Config>,
  buildApp: BuildApp<Config>,
  environment: Environment,
): Mount {
  return {
    service,
    start: async (lodging) => (await startService(service, schema, buildApp, environment, lodging)).kit,
  };
}

/** Starts the services in order. They stop cleanly on a signal, or when the supervisor that started them has gone. */
export async function runProcess(mounts: readonly Mount[]): Promise<void> {
  const services = mounts.map(({ service }) => service);
  const handover = mounts.length > 1 ? new DirectHandover() : new SupervisedHandover();
  const kits: Kit[] = [];
  for (const { service, start } of mounts) {
    try {
      kits.push(await start({ services, handover }));
    } catch (error) {
      console.error(error instanceof StartError ? `${service}: ${error.message}` : error);
      process.exit(1);
    }
    if (kits.length === 1)
      process.on('unhandledRejection', (err) => kits[0]?.log.error({ err }, 'unhandled rejection'));
  }
  async function stop(): Promise<void> {
    setTimeout(() => process.exit(1), STOP_PATIENCE_MS).unref();
    // Simulation first, so that its players are told that their match is moving before their gateway goes.
    await kits.find(({ service }) => service === 'simulation')?.life.stop();
    await Promise.all(kits.map(({ life }) => life.stop()));
    process.exit(0);
  }
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, stop);
}

/** A service's whole `main.ts`. */
export function runService<Config extends BaseConfig>(
  service: Service,
  schema: z.ZodType<Config>,
  buildApp: BuildApp<Config>,
): Promise<void> {
  return runProcess([mount(service, schema, buildApp, process.env)]);
}
