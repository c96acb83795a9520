import type { Service } from '@ludoteca/protocol';
import type { Redis } from 'ioredis';
import { collectDefaultMetrics, Registry } from 'prom-client';
import { Broadcasts } from './broadcasts';
import type { BaseConfig } from './config';
import { Health } from './health';
import { Jobs } from './jobs/jobs';
import { Life } from './life';
import { createLog, type Logger } from './log';
import { MatchDirectory } from './matches/directory';
import { LogServers } from './matches/log-servers';
import { connectRedis, weakRedisSettings } from './redis';
import { SwitchBoard } from './switch-board';
import { Presence } from './users/presence';
import { SignIns } from './users/sign-ins';

/** What a service is built from. `life.stop()` closes all of it. */
export interface Kit<Config extends BaseConfig = BaseConfig> {
  service: Service;
  config: Config;
  log: Logger;
  life: Life;
  health: Health;
  metrics: Registry;
  redis: Redis;
  logServers: LogServers;
  broadcasts: Broadcasts;
  jobs: Jobs;
  signIns: SignIns;
  presence: Presence;
  switches: SwitchBoard;
  matches: MatchDirectory;
}

export async function openKit<Config extends BaseConfig>(
  service: Service,
  config: Config,
  log: Logger = createLog(service, config.LUDOTECA_LOG_LEVEL),
): Promise<Kit<Config>> {
  const life = new Life(log);
  const logServers = await LogServers.connect(config.REDIS_URL, config.LUDOTECA_LOG_REDIS_URLS);
  life.onStop(() => logServers.disconnect());
  await logServers.ensureComplete().catch(async (error: unknown) => {
    await life.stop();
    throw error;
  });
  const redis = logServers.main;
  const subscriber = await connectRedis(config.REDIS_URL);
  life.onStop(() => subscriber.disconnect());
  await logServers.each((server) => reportOnRedis(server, life, log.child({ redis: addressOf(server) })));

  const metrics = new Registry();
  metrics.setDefaultLabels({ service });
  collectDefaultMetrics({ register: metrics, eventLoopMonitoringPrecision: 100 });

  const broadcasts = new Broadcasts(redis, subscriber);
  return {
    service,
    config,
    log,
    life,
    health: new Health(service, redis, life),
    metrics,
    redis,
    logServers,
    broadcasts,
    jobs: new Jobs(service, redis, life, log),
    signIns: new SignIns(redis, broadcasts),
    presence: new Presence(redis, life),
    switches: await SwitchBoard.open(redis, broadcasts),
    matches: new MatchDirectory(logServers),
  };
}

function addressOf({ options }: Redis): string {
  return `${options.host}:${options.port}`;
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
