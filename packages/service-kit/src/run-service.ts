import type { Service } from '@ludoteca/protocol';
import type * as z from 'zod';
import { type BaseConfig, type Environment, readConfig, StartError } from './config';
import type { App } from './http/app';
import { type Kit, openKit } from './kit';
import type { Handover } from './sockets/handover';
import { SupervisedHandover } from './sockets/supervised-handover';

export type BuildApp<Config extends BaseConfig> = (kit: Kit<Config>) => Promise<App>;

export interface RunningService<Config extends BaseConfig> {
  app: App;
  kit: Kit<Config>;
  url: string;
  stop(): Promise<void>;
}

/** Past this a stop is not clean any more, and the stores' own recovery takes over. */
const STOP_PATIENCE_MS = 8000;
const DRAIN_SWEEP_MS = 50;

export async function startService<Config extends BaseConfig>(
  service: Service,
  schema: z.ZodType<Config>,
  buildApp: BuildApp<Config>,
  environment: Environment,
  handover?: Handover,
): Promise<RunningService<Config>> {
  const kit = await openKit(service, readConfig(schema, environment), undefined, handover);
  try {
    const app = await buildApp(kit);
    kit.life.onStop(() => drain(app));
    const { LUDOTECA_HOST: host, LUDOTECA_PORT: port } = kit.config;
    const url = await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'EADDRINUSE' ? new StartError(`Port ${port} is in use. Choose another.`) : error;
    });
    return { app, kit, url, stop: () => kit.life.stop() };
  } catch (error) {
    await kit.life.stop();
    throw error;
  }
}

/** A connection that is busy when the server closes is kept alive after its reply, and would hold up the stop. */
async function drain(app: App): Promise<void> {
  const sweep = setInterval(() => app.server.closeIdleConnections(), DRAIN_SWEEP_MS);
  await app.close().finally(() => clearInterval(sweep));
}

/** A service's whole `main.ts`. It stops cleanly on a signal, or when the supervisor that forked it has gone. */
export async function runService<Config extends BaseConfig>(
  service: Service,
  schema: z.ZodType<Config>,
  buildApp: BuildApp<Config>,
): Promise<void> {
  const handover = new SupervisedHandover();
  const running = await startService(service, schema, buildApp, process.env, handover).catch((error: unknown) => {
    console.error(error instanceof StartError ? `${service}: ${error.message}` : error);
    process.exit(1);
  });
  const stop = (): void => {
    setTimeout(() => process.exit(1), STOP_PATIENCE_MS).unref();
    void running.stop().then(() => process.exit(0));
  };
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, stop);
  process.on('unhandledRejection', (err) => running.kit.log.error({ err }, 'unhandled rejection'));
}
