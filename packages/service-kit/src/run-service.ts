import type { Service } from '@ludoteca/protocol';
import type * as z from 'zod';
import { type BaseConfig, type Environment, readConfig, StartError } from './config';
import type { App } from './http/app';
import { type Kit, type Lodging, openKit } from './kit';

export type BuildApp<Config extends BaseConfig> = (kit: Kit<Config>) => Promise<App>;

export interface RunningService<Config extends BaseConfig> {
  app: App;
  kit: Kit<Config>;
  url: string;
  stop(): Promise<void>;
}

const DRAIN_SWEEP_MS = 50;

export async function startService<Config extends BaseConfig>(
  service: Service,
  schema: z.ZodType<Config>,
  buildApp: BuildApp<Config>,
  environment: Environment,
  lodging?: Lodging,
): Promise<RunningService<Config>> {
  const kit = await openKit(service, readConfig(schema, environment), undefined, lodging);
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
