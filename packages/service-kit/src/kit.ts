import type { Service } from '@ludoteca/protocol';
import type { Redis } from 'ioredis';
import { collectDefaultMetrics, Registry } from 'prom-client';
import { Broadcasts } from './broadcasts';
import type { BaseConfig } from './config';
import { Health } from './health';
import { Jobs } from './jobs/jobs';
import { Life } from './life';
import { createLog, type Logger } from './log';
import { connectRedis, weakRedisSettings } from './redis';
import { DirectHandover, type Handover } from './sockets/handover';
import { SwitchBoard } from './switch-board';
import { Presence } from './users/presence';
import { SignIns } from './users/sign-ins';
import { Veil } from './users/veil';

/** What a service is built from. `life.stop()` closes all of it. */
export interface Kit<Config extends BaseConfig = BaseConfig> {
  service: Service;
  config: Config;
  log: Logger;
  life: Life;
  health: Health;
  metrics: Registry;
  redis: Redis;
  broadcasts: Broadcasts;
  jobs: Jobs;
  signIns: SignIns;
  veil: Veil;
  /** Any signed-in request. */
  presence: Presence;
  /** Requests with a bearer token. A program may play with no socket, but a browser with none has left its match. */
  programs: Presence;
  switches: SwitchBoard;
  handover: Handover;
}

/** The process that a service runs in. */
export interface Lodging {
  /** All that run in it. */
  services: readonly Service[];
  handover: Handover;
}

export async function openKit<Config extends BaseConfig>(
  service: Service,
  config: Config,
  log: Logger = createLog(service, config.LUDOTECA_LOG_LEVEL),
  { services, handover }: Lodging = { services: [service], handover: new DirectHandover() },
): Promise<Kit<Config>> {
  const life = new Life(log);
  const redis = await openRedis({ life, log }, config.REDIS_URL);
  const subscriber = await connectRedis(config.REDIS_URL);
  life.onStop(() => subscriber.disconnect());

  const metrics = new Registry();
  metrics.setDefaultLabels({ service });
  // These describe the process, so only one of its services reports them.
  if (service === services.at(-1)) collectDefaultMetrics({ register: metrics, eventLoopMonitoringPrecision: 500 });

  const broadcasts = new Broadcasts(redis, subscriber);
  const signIns = new SignIns(redis, broadcasts);
  return {
    service,
    config,
    log,
    life,
    health: new Health(service, redis, life, services.length),
    metrics,
    redis,
    broadcasts,
    jobs: new Jobs(service, redis, life, log),
    signIns,
    veil: new Veil(signIns),
    presence: new Presence(redis, life, 'users:last-request'),
    programs: new Presence(redis, life, 'users:last-program-request'),
    switches: await SwitchBoard.open(redis, broadcasts),
    handover,
  };
}

/** A connection for as long as the service lives, with a word in the log when it is lost or cannot be trusted. */
export async function openRedis(
  { life, log }: Pick<Kit, 'life' | 'log'>,
  url: string,
  setting?: string,
): Promise<Redis> {
  const redis = await connectRedis(url, setting);
  life.onStop(() => redis.disconnect());
  await reportOnRedis(redis, life, log.child({ redis: `${redis.options.host}:${redis.options.port}` }));
  return redis;
}

async function reportOnRedis(redis: Redis, life: Life, log: Logger): Promise<void> {
  const settings = await weakRedisSettings(redis);
  if (settings.length > 0) log.warn({ settings }, 'with these Redis settings a crash can lose acknowledged moves');
  const onLoss = (): void => {
    if (life.isStopping) return;
    log.warn('lost Redis');
    redis.once('ready', () => {
      log.info('Redis is back');
      redis.once('close', onLoss);
    });
  };
  redis.once('close', onLoss);
}
